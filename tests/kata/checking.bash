# shellcheck shell=bash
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
