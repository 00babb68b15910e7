# shellcheck shell=bash disable=SC2034,SC2154
# A part of run: the guard against undefined behaviour, with Clang.

echo 'Clang names a missing return, even when its sanitizer ends the case first'
rm -rf "$kata/.check"
change "$kata" 's/return "";//'
CXX=clang++-19 CXXFLAGS=-fsanitize=address check 1
ends_with '^Next, add the missing return to the function at src/guessing_number_game.cpp:5\.$'

echo 'With the same option, an object for Windows calls the guard and asks for no UBSan library'
read -ra guard < <(grep -o -- '\(-Xclang \)\?-fsanitize=return' "$kata/.check/build/compile_commands.json")
report=$(clang++-19 --target=x86_64-w64-mingw32 "${guard[@]}" -w -S -o - -x c++ - <<<'int none() {}')
says __ubsan_handle_missing_return
says_times 0 clang_rt

echo 'A variable with no value is found with Clang too'
rm -rf "$kata/.check"
solve "$kata"
change "$kata" "$unset_local"
CXX=clang++-19 CXXFLAGS='' check 1
says '^Your game: 3 of 9 steps done'
ends_with '^Next, give each variable in your game a value'

echo "The checker links with a sanitizer that has a new of its own"
rm -rf "$kata/.check"
start_again
CXX=clang++-19 CXXFLAGS=-fsanitize=leak check 1
ends_with '^Next, make GuessingNumberGame.RefusesAGuessOutOfRange pass'
rm -rf "$kata/.check"
