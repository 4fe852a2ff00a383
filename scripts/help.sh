# shellcheck shell=bash
# A script sources this first, with its own arguments. Asked for help, it then prints the comment at
# its head, and does nothing else.
for word in "$@"; do
  [[ $word == -h || $word == --help ]] || continue
  sed -n '1d; /^#/!q; s/^# \?//p' "$0"
  exit 0
done
