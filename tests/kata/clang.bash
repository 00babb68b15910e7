# shellcheck shell=bash disable=SC2154
# A part of run: the guard against a missing return, with Clang.

echo 'Clang names a missing return, even when its sanitizer ends the case first'
rm -rf "$kata/.check"
start_again
change "$kata" 's/return "";//'
CXX=clang++-19 CXXFLAGS=-fsanitize=address check 1
ends_with '^Next, add the missing return to the function at src/guessing_number_game.cpp:5\.$'

echo 'With the same option, an object for Windows calls the guard and asks for no UBSan library'
read -ra guard < <(grep -o -- '\(-Xclang \)\?-fsanitize=return' "$kata/.check/build/compile_commands.json")
report=$(clang++-19 --target=x86_64-w64-mingw32 "${guard[@]}" -w -S -o - -x c++ - <<<'int none() {}')
says __ubsan_handle_missing_return
says_times 0 clang_rt
