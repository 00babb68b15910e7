# What can keep a check from "All done", from the most important to the least. The other parts only
# say what they have found. It reads no variable, and sets the global property `findings`.

# A finding's words, in which @subject@ and @details@ stand for what add_finding is given:
#   NEXT          the next action, which ends a report
#   GAME_LINES    what goes with that, under the game's count
#   REASON        for a marking's verdict
#   TESTS_REASON  in its place, if the game can be judged on its own
function(finding name)
    set(kinds NEXT GAME_LINES REASON TESTS_REASON)
    cmake_parse_arguments(PARSE_ARGV 1 words "" "${kinds}" "")
    foreach(kind IN LISTS kinds)
        set(${kind}_of_${name} "${words_${kind}}" PARENT_SCOPE)
    endforeach()
    set(finding_order ${finding_order} ${name} PARENT_SCOPE)
endfunction()

finding(CANNOT_START NEXT "@details@" REASON "@subject@")
finding(NO_TESTS
    NEXT "There is no .cpp file in tests/.\nNext, put one there."
    REASON "it has no .cpp file in tests/")
finding(DOES_NOT_COMPILE
    NEXT "Your code does not compile.\n@details@Next, mend the first of these errors."
    REASON "it does not compile"
    TESTS_REASON "its tests do not compile")
finding(CLASHES_WITH_CHECKER
    NEXT [[
Your code compiles, but not with the checker:
@details@The checker puts its own games in place of yours, so it relies on:
  - GuessingNumberGame, in no namespace, with the starter's constructor and guess_number(int)
  - tests that use no other member of the game
  - include/random_number_generator.hpp as the starter has it
  - #pragma once, or an include guard, in each header
  - no main() in src/, and `inline` on a function that a header defines outside a class
Next, mend whichever of these does not hold.]]
    REASON "it does not compile with the checker"
    TESTS_REASON "its tests do not compile with the checker")
finding(FAILS_OUTSIDE_TESTS
    NEXT "Your code @subject@ outside any test.\n@details@Next, look at its global variables."
    REASON "it @subject@ outside any test"
    TESTS_REASON "a test file @subject@ outside any test")
finding(TOO_MANY_HANGS REASON "it hangs so often that the counts may be too low")
finding(MISSING_RETURN
    NEXT "Next, add the missing return to the function at @subject@."
    REASON "a return is missing in the function at @subject@")
finding(UNINITIALISED
    NEXT "Next, initialise every member of your game, as in: int attempts_used_ = 0;"
    GAME_LINES "  Its answers depend on what its memory held before it was made.\n"
    REASON "a member of the game is never initialised")
finding(GAME_BY_CHANCE
    NEXT "Next, let the generator be your game's only source of chance."
    GAME_LINES "  With the same secret and guesses, its answers differ from run to run.\n"
    REASON "the game depends on chance that is not the generator's")
finding(UNDEFINED
    NEXT "Next, give each variable in your game a value where it is declared, as in: bool won = false;"
    GAME_LINES "  What it does is undefined: only once it is optimised, it @subject@.\n@details@"
    REASON "the game goes wrong once it is optimised, as with a variable that has no value")
finding(TEST_BY_CHANCE
    NEXT "Next, leave nothing to chance in @subject@: let a stub choose its numbers."
    REASON "a test depends on chance")
finding(DOUBLE_GONE NEXT "Next, mend @subject@: a double must outlive its game, so make it first. In a struct, declare it first.")
finding(WRONG_ANSWER NEXT "Next, make the double of @subject@ answer from 1 to 10: @details@.")
finding(NO_REFUSAL_YET
    NEXT "Next, make your game throw for @subject@, if the exception is your own. If not, correct that test.")
finding(WRONG_TEST NEXT "Next, correct @subject@: it does not pass with a correct game either.")
finding(WRONG_TEST_OR_TYPE NEXT "${NEXT_of_WRONG_TEST} If it tests a small type, look there too.")
finding(WRONG_DOUBLE NEXT [[
Your game passes all the checker's plays. Is the double ready before the game is made, and looked at
only after a guess?
Next, look at the test @subject@ and its double.]])
finding(FAILING_TEST NEXT "Next, make @subject@ pass.")
finding(TEST_NOT_RUN NEXT "Next, let @subject@ run, or delete it.")
finding(TEST_NOT_TRIED NEXT "Next, mend the tests that hang.")
finding(SHARED_STATE
    NEXT "Next, let each game keep its own state: look for a global or static variable."
    GAME_LINES "@details@  That play is right on its own, so one game affects the next.\n"
    REASON "one game affects the next")
finding(UNCOUNTED_TEST NEXT "Next, correct @subject@: it does not pass with a correct game.")
finding(MISSED_FAULT NEXT "Next is step @subject@. Write this test, or make it exact, with @details@")
finding(WRONG_STEP
    NEXT "Next is step @subject@. Make your game give what is expected above."
    GAME_LINES "@details@")
finding(WRONG_BEYOND_STEPS
    NEXT "Next, keep the rules for any secret and any guesses. Write the play above as a test."
    GAME_LINES "  The last one is earned by keeping every rule.\n@details@"
    REASON "the game breaks a rule beyond the steps")
finding(NEEDS_CHECKER
    NEXT "Without the checker, your code does not compile.\n@subject@Next, mend the first of these errors."
    REASON "it does not compile without the checker")
finding(MIXED_UP_CLASSES
    NEXT [[
Without the checker your tests fail, since C++ mixes up two classes of one name.
Next, give each @subject@ in tests/ a name of its own.]]
    REASON "kata_tests fails, since several test files define @subject@")
finding(PASSES_ONLY_WITH_CHECKER
    NEXT "Without the checker, @subject@ fails.\nNext, run kata_tests, and look for a variable with no value."
    REASON "@subject@ fails without the checker")

# Usage: add_finding(NAME [SUBJECT [DETAILS]]). Of several with one NAME, the first is kept.
function(add_finding name)
    get_property(found GLOBAL PROPERTY findings)
    if(NOT name IN_LIST found)
        set_property(GLOBAL APPEND PROPERTY findings ${name})
        set_property(GLOBAL PROPERTY subject_of_${name} "${ARGV1}")
        set_property(GLOBAL PROPERTY details_of_${name} "${ARGV2}")
    endif()
endfunction()

# The words of this KIND for the most important finding that has a NEEDED kind. Empty if none has.
function(words_for result kind needed)
    set(${result} "" PARENT_SCOPE)
    get_property(found GLOBAL PROPERTY findings)
    foreach(name IN LISTS finding_order)
        if(name IN_LIST found AND NOT ${needed}_of_${name} STREQUAL "")
            get_property(subject GLOBAL PROPERTY subject_of_${name})
            get_property(details GLOBAL PROPERTY details_of_${name})
            string(CONFIGURE "${${kind}_of_${name}}" words @ONLY)
            set(${result} "${words}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()
