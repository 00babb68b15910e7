# shellcheck shell=bash disable=SC2034
# For the scripts beside it: a copy of the kata in a scratch folder, and ways to read its reports.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export HOME=$scratch CXXFLAGS="${CXXFLAGS:-} -Wshadow -Werror"
kata="$scratch/course [2027]/kata"
mkdir -p "$kata"
tar -C "$root/kata" --exclude ./build --exclude ./.check -cf - . | tar -C "$kata" -xf -

fail() {
    printf '%s\n\nFAILED: %s\n' "$report" "$1" >&2
    exit 1
}

check() { # STATUS [ARGUMENT...]
    local status=0
    report=$(sh "$kata/check" "${@:2}" 2>&1) || status=$?
    [[ $status == "$1" ]] || fail "the exit status is $status, not $1"
}

# Sets `report` to standard output alone, and `reports` to the folder that standard error names.
mark() { # STATUS FOLDER...
    local status=0
    report=$(sh "$kata/check" "${@:2}" 2>errors) || status=$?
    [[ $status == "$1" ]] || fail "the exit status is $status, not $1"
    says_times $(($# - 1)) ''
    reports=$(sed -n 's/.*full report is in //p' errors)
}

read_report() { # NAME
    report=$(cat "$reports/$1.txt")
    says_times 0 "$scratch"
}

no_case_runs() { ! pgrep -f -- "^$scratch/.*/cases(_optimised)? " >/dev/null; }

says() { grep -q -- "$1" <<<"$report" || fail "no line matches: $1"; }
says_times() { [[ $(grep -c -- "$2" <<<"$report") == "$1" ]] || fail "not $1 lines match: $2"; }
ends_with() { tail -n 1 <<<"$report" | grep -q -- "$1" || fail "the last line does not match: $1"; }

solve_game() { # FOLDER
    mkdir -p "$1/src"
    cp "$root"/kata/solution/src/* "$1/src"
}

# Gives a folder the solution's game, and those of its nine tests whose names match.
solve() { # FOLDER [PATTERN]
    solve_game "$1"
    mkdir -p "$1/tests"
    awk -v keep="${2:-.}" '/^TEST/ && $0 !~ keep { skip = 1 } !skip; /^}$/ { skip = 0 }' \
        "$root/kata/solution/tests/guessing_number_game_test.cpp" >"$1/tests/guessing_number_game_test.cpp"
}

change() { # FOLDER SED_SCRIPT
    sed -i "$2" "$1/src/guessing_number_game.cpp"
}

add_tests() { # FOLDER FILE, with the tests on standard input
    printf '#include %s\n' '<gmock/gmock.h>' '"guessing_number_game.hpp"' >"$1/tests/$2"
    cat >>"$1/tests/$2"
}

start_again() {
    rm "$kata"/src/* "$kata"/tests/*
    cp -r "$root/kata/src" "$root/kata/tests" "$kata"
}

only_warn='#pragma GCC diagnostic warning "-Wreturn-type"'
unset_local='s/return number == secret_ ?/bool won; if (number == secret_) won = true; return won ?/'
