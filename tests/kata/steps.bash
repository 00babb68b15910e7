# shellcheck shell=bash disable=SC2154
# A part of run: more work on the game never gets fewer steps.

# One game that does as much as WORK says, flaws included.
cat >"$kata/src/guessing_number_game.hpp" <<'EOF'
#pragma once
#include <cstdlib>
#include <stdexcept>
#include <string>
#include "random_number_generator.hpp"
class GuessingNumberGame {
public:
    explicit GuessingNumberGame(RandomNumberGenerator& generator)
        : secret_(does("draw") ? generator.draw({1, 10}) : 5) {}

    std::string guess_number(int guess) { return answer(guess) + (does("newline") ? "\n" : ""); }

private:
    static bool does(const char* word) { return std::string(std::getenv("WORK")).find(word) != std::string::npos; }

    std::string answer(int guess) {
        if (over_ && does("end")) throw std::logic_error("Over");
        if (does("range") && (guess < 1 || guess > 10)) throw std::out_of_range("Range");
        if (!does("win")) return "";
        over_ = guess == secret_ || !does("hint");
        if (over_) return does("capital") ? "You Win!" : "You win!";
        const std::string side = (secret_ > guess) != does("swapped") ? "higher" : "lower";
        const std::string hint = "The number is " + side + " than " + std::to_string(guess) + ".";
        if (!does("repeats") || guess != last_) ++misses_;
        last_ = guess;
        if (!does("loss") || misses_ < (does("four") ? 4 : 3)) return hint + (does("late") && misses_ > 2 ? " " : "");
        over_ = true;
        return does("silent") ? hint : hint + "\nYou lose. The number was " + std::to_string(secret_) + ".";
    }

    int secret_;
    int misses_ = 0;
    int last_ = 0;
    bool over_ = false;
};
EOF
rm "$kata"/src/*.cpp

earns() { # STEPS WORK
    WORK=$2 check 1
    says "^Your game: $1 of 9 steps done"
}

echo 'The count rises with the work, and steps 7 and 9 need a game that can be lost'
earns 0 ''
earns 1 'range'
earns 2 'range win'
earns 3 'range win draw'
earns 3 'range win draw end'
earns 5 'range win draw hint'
says '^  Steps still to do: 5, 6, 7, 9$'
earns 5 'range win draw hint end'
earns 8 'range win draw hint loss'
finished='range win draw hint loss end'
earns 9 "$finished"

echo 'A loss counts for them whatever it says, and however late it comes'
earns 8 "$finished silent"
earns 8 "$finished four"
earns 8 "$finished repeats" # for which no attempt is charged
earns 5 'range win draw hint late' # a space, which is no loss

echo 'Case, spaces and punctuation cost one step in all, and hide no other flaw'
for flaws in capital newline 'capital newline'; do
    earns 8 "$finished $flaws"
    says '^  Steps still to do: 2$'
done
earns 4 'range win draw hint newline'
earns 7 "$finished swapped"
earns 6 "$finished swapped capital"

echo 'Added words are never All done, and the learner is shown the exact answer'
solve "$kata" 'Refuses|First'
change "$kata" 's/return hint(secret_, guess);/return hint(secret_, guess) + " Try again.";/'
check 1
says '^Your game: 8 of 9 steps done'
ends_with '^Next is step 3\..* 10 gets "The number is lower than 10."$'

echo "A game that is hard-coded to the manual's plays keeps their steps, and is shown its first wrong answer"
solve "$kata"
change "$kata" 's/attempts_.use_one();/if (guess == Number{5}) attempts_.use_all();/'
check 1
says '^Your game: 7 of 9 steps done'
says '^  Steps still to do: 7, 9$'
says 'With secret 4, after guessing 11, 11, 9, 8, 7$'

echo 'A variable with no value earns no step that it decides, but one that only looks so is fine'
solve "$kata"
change "$kata" "$unset_local"
check 1
says '^Your game: 3 of 9 steps done'
says 'but got  "You win!"'
ends_with '^Next, give each variable in your game a value'
change "$kata" 's/won = true;/& else if (number != secret_) won = false;/'
check 0

echo 'Code that links only when it is not inlined loses nothing'
solve "$kata"
echo 'template <typename T> T twice(T one);' >"$kata/src/twice.hpp"
printf '%s\n' '#include "twice.hpp"' 'template <typename T> T twice(T one) { return one + one; }' \
    'int four() { return twice(2); }' >"$kata/src/twice.cpp"
printf '%s\n' '#include "twice.hpp"' 'int six() { return twice(3); }' >"$kata/src/six.cpp"
check 0

echo 'All done is only for tests that pass without the checker'
add_tests "$kata" checked_test.cpp <<<'TEST(Only, WithIt) { EXPECT_NE(typeid(GuessingNumberGame).name(), std::string("18GuessingNumberGame")); }'
check 1
says '^Without the checker, Only.WithIt fails'
