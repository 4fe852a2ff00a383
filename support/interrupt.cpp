#include "support/interrupt.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace gallows {
namespace {

std::atomic<int> held_signal = 0;
std::atomic<int> postponed_signal = 0;
std::mutex holders_mutex;
int holders = 0;

void hold(int signal) { held_signal = signal; }

/// A signal that the caller ignores, as nohup does, stays ignored.
void handle_signals_with(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

DeferInterrupts::DeferInterrupts() {
  const std::scoped_lock lock(holders_mutex);
  if (holders++ == 0) handle_signals_with(hold);
}

DeferInterrupts::~DeferInterrupts() {
  const std::scoped_lock lock(holders_mutex);
  if (--holders > 0) return;
  handle_signals_with(SIG_DFL);
  if (held_signal != 0) std::raise(held_signal);
  if (postponed_signal != 0) std::raise(postponed_signal);
}

void throw_if_interrupted() {
  if (held_signal != 0) throw Interrupted();
}

void postpone_interrupt() { postponed_signal = held_signal.exchange(0); }

}  // namespace gallows
