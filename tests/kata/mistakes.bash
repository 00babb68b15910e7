# shellcheck shell=bash disable=SC2154
# A part of run: what a learner is told when something else goes wrong.

echo 'A compile error is shown, but for a renamed member the advice is enough'
echo 'int broken = ;' >"$kata/src/broken.cc"
check 1
says '^      src/broken.cc:1:.*error'
says_times 0 'make.*Error'
ends_with '^Next, mend the first'
rm "$kata/src/broken.cc"
sed -i 's/guess_number/guess_it/g' "$kata"/src/* "$kata"/tests/*
check 1
says '^Your code compiles, but not with the checker'
says_times 0 error
