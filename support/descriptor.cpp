#include "support/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace gallows {

void throw_system_error(const std::string& what) {
  throw Error(what + ": " + std::generic_category().message(errno));
}

Descriptor::Descriptor(int descriptor, const std::string& what) : descriptor_(descriptor) {
  if (descriptor < 0) throw_system_error(what);
}

Descriptor::~Descriptor() {
  if (descriptor_ >= 0) close(descriptor_);
}

Descriptor lock_folder(const std::string& path) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "cannot open " + path);
  // Some network file systems cannot lock a folder. That is no reason to write nothing there.
  flock(folder.get(), LOCK_EX);
  return folder;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    throw_if_interrupted();
    if (written < 0) throw_system_error("cannot write " + name);
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

std::size_t read_some(int descriptor, char* into, std::size_t size, const std::string& name) {
  const ssize_t got = read(descriptor, into, size);
  throw_if_interrupted();
  if (got < 0) throw_system_error("cannot read " + name);
  return static_cast<std::size_t>(got);
}

Blob file_blob(std::shared_ptr<const Descriptor> file, std::uint64_t start, std::uint64_t size,
               const std::string& name) {
  return {
      size,
      [file = std::move(file), start, name](std::uint64_t offset, char* into, std::size_t wanted) {
        const ssize_t got = pread(file->get(), into, wanted, static_cast<off_t>(start + offset));
        if (got < 0) throw_system_error("cannot read " + name);
        return static_cast<std::size_t>(got);
      }};
}

}  // namespace gallows
