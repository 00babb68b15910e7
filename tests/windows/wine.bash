# shellcheck shell=bash
# Starts a Wine of its own in the caller's scratch folder, and removes both on exit.
# Wine needs its preloader: without it, one start in some thousands fails in silence, when the heap
# happens to lie at an address that Windows programs need.
export HOME=${scratch:?} WINEPREFIX=$scratch/wine WINEDEBUG=-all LANG=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY "${!XDG_@}" "${!LC_@}"
trap 'wineserver --kill && wineserver --wait; rm -rf "$scratch"' EXIT

# A server that stays up saves seconds on every start.
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init >"$scratch/boot.log" 2>&1 || { cat "$scratch/boot.log"; exit 1; }
