# shellcheck shell=bash disable=SC2154
# A part of run: each game is the solution with a small edit or two, which cost their own steps and no others.

counts='s/return hint(secret_, guess);/return hint(secret_, guess) + " You have " + std::to_string(2 - count++) + " attempts left.";/'
warns='s/return hint(secret_, guess);/return hint(secret_, guess) + (++count == 2 ? " Last try!" : "");/'
secret='s/The number/The secret number/'
asserts='s/if (attempts_.none_left()) throw .*/assert(!attempts_.none_left());/'

shared='s/int count = 0;/& static inline'

# Each line has a name, the steps that the edit costs, and the edit. `last` is the trial after the
# steps. Each game has a spare member, `count`. One whose name starts with `shares` has a part of its
# state in common with other games, and sets that afresh when it is made.
edits=$(
    cat <<END
harmless            none    s/attempts_{3}/attempts_{1 + 2}/
you-won             2       s/You win/You won/
smaller             3       s/"lower"/"smaller"/
greater             4       s/"higher"/"greater"/
you-lost            5       s/You lose/You lost/
the-number-is       5       s/number was/number is/
two-backslashes     5       s/nYou lose/\\\\&/
swapped-hints       3,4     s/secret > guess/secret < guess/
one-attempt         3,4,5   s/attempts_{3}/attempts_{1}/
two-attempts        4,5     s/attempts_{3}/attempts_{2}/
loses-and-goes-on   4,5,6   s/if (!attempts_.none_left()) return hint/if (++count < 2) return hint/
four-attempts       5       s/attempts_{3}/attempts_{4}/
always-five         5       s/generator.draw(Number::range)/& * 0 + 5/
no-attempts         5,6,7,9 s/attempts_.use_one();//
win-goes-on         6       s/attempts_.use_all();//
refusal-costs       7       s/const Number number/if (guess > 10) { attempts_.use_one(); } &/
refusal-earns       7       s/const Number number/if (guess > 10) { attempts_ = Attempts{4}; } &/
refusal-ends        7       s/const Number number/if (guess > 10) { attempts_.use_all(); } &/
refusal-resets      last    s/const Number number/if (guess > 10) { attempts_ = Attempts{3}; } &/
zero-earns          last    s/const Number number/if (guess == 0) { attempts_ = Attempts{4 - count}; } count += guess > 0 \&\& guess < 11; &/
fifth-refusal-ends  last    s/const Number number/if (guess > 10 \&\& ++count == 5) { attempts_.use_all(); } &/
fifth-try-reopens   last    s/if (attempts_.none_left()/& \&\& ++count < 5/
shares-its-win      last    $shared bool won; bool reset = won = false;/; s/attempts_.use_all();/won = true;/; s/if (attempts_.none_left()/& || won/
shares-its-loss     last    $shared bool lost; bool reset = lost = false;/; s/return hint(secret_, guess) +/lost = true; &/; s/if (attempts_.none_left()/if (lost || count/; s/attempts_.use_all();/count = 1;/
shares-its-end      last    $shared bool over; bool reset = over = false;/; s/return hint(secret_, guess) +/over = true; &/; s/if (attempts_.none_left()/if (over/; s/attempts_.use_all();/over = true;/
shares-its-misses   last    $shared int misses; int reset = misses = 0;/; s/attempts_.use_one();/if (++misses == 3) attempts_.use_all();/
shares-its-guesses  last    $shared int made; int reset = made = 0;/; s/const Number number{guess};/& ++made;/; s/attempts_.use_one();/if (made == 3) attempts_.use_all();/
shares-its-attempts last    s/Attempts attempts_{3};/static inline & Attempts reset = attempts_ = Attempts{3};/
shares-its-secret   last    s/Number secret_;/static inline Number secret_{1};/; s/: secret_(\(.*\)) {}/{ secret_ = Number{\1}; }/
shares-its-reveal   last    $shared std::string was; std::string reset = was = secret_.text();/; s/secret_.text() + "."/was + "."/
shares-its-double   last    $shared RandomNumberGenerator* source;/; s/: secret_(.*) {}/: secret_(1) { source = \&generator; }/; s/const Number number/if (count++ == 0) { secret_ = Number{source->draw(Number::range)}; } &/
shares-having-drawn last    $shared bool drawn; RandomNumberGenerator* source;/; s/: secret_(.*) {}/: secret_(1), source(\&generator) { drawn = false; }/; s/const Number number/if (!drawn) { secret_ = Number{source->draw(Number::range)}; } drawn = true; &/
static-attempts     6       s/Attempts attempts_/static inline &/
draws-from-zero     8       s/draw(Number::range)/draw({0, 10})/
draws-twice         9       s/generator.draw(Number::range)/(&, &)/
four-and-earns      5,7     s/attempts_{3}/attempts_{4}/; s/const Number number/if (guess > 10) { attempts_ = Attempts{5}; } &/
asserts             6       $asserts
asserts-you-lost    5,6     $asserts; s/You lose/You lost/
counts-aloud        3       $counts
last-try            4       $warns
win-counts          2       s/const Number number/++count; &/; s/"You win!"/"You win! Attempts: " + std::to_string(count)/
each-answer-counts  2       s/return \(number == .*\);/return "Guess " + std::to_string(++count) + ": " + (\1);/
counts-you-won      2,3     $counts; s/You win/You won/
counts-draws-twice  3,9     $counts; s/generator.draw(Number::range)/(&, &)/
counts-no-attempts  3,5,6,7,9 $counts; s/attempts_.use_one();//
warns-no-attempts   4,5,6,7,9 $warns; s/attempts_.use_one();//
cheers-names-guess  2,5     s/"You win!"/"Yes! You win!"/; s/secret_.text()/guess.text()/
secret-number       3       $secret
not-higher          3       s/The number is /&not /
correct-try-again   3       s/number was/correct &/; s/return hint(secret_, guess);/return hint(secret_, guess) + " Try again.";/
secret-you-won      2,3     $secret; s/You win/You won/
secret-really-win   2,3     $secret; s/You win/You really win/
secret-names-guess  3,5     $secret; s/secret_.text()/guess.text()/
secret-swapped      3,4,5   $secret; s/secret > guess/secret < guess/
secret-four         3,5     $secret; s/attempts_{3}/attempts_{4}/
secret-draws-twice  3,9     $secret; s/generator.draw(Number::range)/(&, &)/
words-out-of-order  3,4     s/"The number is " + direction/direction + " is the number"/
number-set-apart    3,4     s/" than "/" than your guess, "/
hint-also-wins      3,4,5   s/return hint(secret_, guess);/return hint(secret_, guess) + " You win!";/
END
)

# One build holds them all, each in a namespace, and EDIT chooses.
solution=$(cd "$root/kata/solution/src" && sed '/^#/d; s/Number secret_;/& int count = 0;/' \
    attempts.hpp number.hpp guessing_number_game.hpp guessing_number_game.cpp)
sed -i 's/^#include <string>/&\n#include <functional>/; s/^};/    std::function<std::string(int)> edited;\n&/' \
    "$kata/src/guessing_number_game.hpp"
{
    printf '#include %s\n' '"guessing_number_game.hpp"' '<cassert>' '<compare>' '<cstdlib>' '<stdexcept>'
    choices=''
    while read -r name _ edit; do
        edited=$(sed "$edit" <<<"$solution")
        [[ $edited != "$solution" ]] || fail "$name changes nothing"
        echo "namespace ${name//-/_} { $edited }"
        choices+="if (name == \"$name\") { edited = Play<${name//-/_}::GuessingNumberGame>{generator}; }"
    done <<<"$edits"
    cat <<END
template <typename Game> struct Play : Game {
    using Game::Game;
    std::string operator()(int guess) { return Game::guess_number(guess); }
};
GuessingNumberGame::GuessingNumberGame(RandomNumberGenerator& generator) {
    static const std::string name = std::getenv("EDIT");
    $choices
}
std::string GuessingNumberGame::guess_number(int guess) { return edited(guess); }
END
} >"$kata/src/guessing_number_game.cpp"

echo 'A small edit costs its own steps, and only a game with all nine can be All done'
while read -r name costs _; do
    EDIT=$name check 1 </dev/null
    report="$name: $report"
    IFS=, read -ra lost <<<"${costs#none}"
    says "Your game: $((9 - ${#lost[@]})) of 9 steps done"
    case $costs in
        none) ;;
        last | 9) says_times 0 'Steps still to do: [1-8]' ;;
        *) says "^  Steps still to do: ${costs//,/, }$" ;;
    esac
    [[ $name != shares-* ]] || says 'so one game affects the next'
done <<<"$edits"
