# shellcheck shell=bash disable=SC2034,SC2154
# A part of run: what the kata needs of the machine.

echo 'A missing tool is named'
mkdir bin
ln -s "$(command -v dirname)" "$(command -v sh)" bin
PATH=$scratch/bin check 1
says '^cmake is missing'
CXX=no-such-compiler check 1
ends_with 'needs a C++20 compiler'

echo 'A GoogleTest that does not link is a fault of the set-up, and is not remembered'
PATH=$scratch/conda/bin:$PATH check 1
says 'A trivial test does not build'
says conda/lib/cmake/GTest
ends_with '^Next, mend the setup'
export CXX="env ${CXX:-c++}" # two words, as with ccache
report=$(PATH=$scratch/conda/bin:$PATH cmake -S "$kata" -B ide 2>&1) && fail 'it is set up'
report=$(cmake -S "$kata" -B ide -DVCPKG_INSTALLED_DIR=/vcpkg 2>&1) || fail 'it is remembered'
export CXX=${CXX#env }

echo "The check target's own build gets a compiler of two words, and vcpkg's folder"
report=$(cmake -S "$kata" -B inner -C ide/checking/settings.cmake 2>&1) || fail 'it cannot be set up'
report=$(cat inner/compile_commands.json inner/CMakeCache.txt)
says "env  *$CXX "
says '^VCPKG_INSTALLED_DIR.*=/vcpkg$'

echo 'A build among the sources is refused before it makes a source or a way to clean'
find "$kata" -name '*.cpp' | sort >sources
for folder in . src tests/build; do
    report=$(cmake -S "$kata" -B "$kata/$folder" 2>&1) && fail "it is set up in $folder"
    says 'cmake -S . -B build && cmake --build build'
    [[ ! -e $kata/$folder/Makefile ]] || fail "make clean would run in $folder"
done
find "$kata" -name '*.cpp' | sort | cmp - sources
rm -r "$kata"/src/CMake* "$kata/tests/build" # the lesson goes on beside the first one's cache
