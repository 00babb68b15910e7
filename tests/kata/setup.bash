# shellcheck shell=bash disable=SC2154
# A part of run: what the kata needs of the machine.

echo 'A missing tool is named'
mkdir bin
ln -s "$(command -v dirname)" "$(command -v sh)" bin
PATH=$scratch/bin check 1
says '^cmake is missing'
CXX=no-such-compiler check 1
ends_with 'needs a C++20 compiler'
