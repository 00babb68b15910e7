# The words for what findings.cmake lists. None of them decides anything.

# For each finding: the next action; any lines that stand under the game's count; and any reason that
# a marking gives. The first finding that has a next action gives it, and likewise the reason.
# A tests_reason takes the reason's place if the game can be judged on its own.
set(next_NO_TESTS "There is no .cpp file in tests/.\nNext, put one there.")
set(reason_NO_TESTS "it has no .cpp file in tests/")

set(next_DOES_NOT_COMPILE "Your code does not compile.\n@details@Next, mend the first of these errors.")
set(reason_DOES_NOT_COMPILE "it does not compile")
set(tests_reason_DOES_NOT_COMPILE "its tests do not compile")

set(next_CLASHES_WITH_CHECKER [[
Your code compiles, but not with the checker:
@details@The checker puts its own games in place of yours, so it relies on:
  - GuessingNumberGame, in no namespace, with the starter's constructor and guess_number(int)
  - tests that use no other member of the game
  - include/random_number_generator.hpp as the starter has it
  - no main() in src/, and `inline` on a function that a header defines outside a class
Next, put back whichever of these has changed.]])
set(reason_CLASHES_WITH_CHECKER "it does not compile with the checker")
set(tests_reason_CLASHES_WITH_CHECKER "its tests do not compile with the checker")

set(next_FAILS_OUTSIDE_TESTS
    "Your code @subject@ outside any test.\n@details@Next, look at its global variables.")
set(reason_FAILS_OUTSIDE_TESTS "it @subject@ outside any test")
set(tests_reason_FAILS_OUTSIDE_TESTS "a test file @subject@ outside any test")

set(reason_TOO_MANY_HANGS "it hangs so often that the counts may be too low")

set(next_MISSING_RETURN "Next, add the missing return to the function at @subject@.")
set(reason_MISSING_RETURN "a return is missing in the function at @subject@")

set(next_UNINITIALISED "Next, initialise every member of your game, as in: int attempts_used_ = 0;")
set(game_lines_UNINITIALISED "  Its answers depend on what its memory held before it was made.\n")
set(reason_UNINITIALISED "a member of the game is never initialised")

set(next_GAME_BY_CHANCE "Next, let the generator be your game's only source of chance.")
set(game_lines_GAME_BY_CHANCE "  With the same secret and guesses, its answers differ from run to run.\n")
set(reason_GAME_BY_CHANCE "the game depends on chance that is not the generator's")

set(next_TEST_BY_CHANCE "Next, leave nothing to chance in @subject@: let a stub choose its numbers.")
set(reason_TEST_BY_CHANCE "a test depends on chance")

set(next_NO_REFUSAL_YET
    "Next, make your game throw for @subject@, if the exception is your own. If not, correct that test.")
set(next_WRONG_TEST "Next, correct @subject@: it does not pass with a correct game either.")
set(next_WRONG_TEST_OR_TYPE "${next_WRONG_TEST} If it tests a small type, look there too.")
set(next_WRONG_DOUBLE "Next, look at the test @subject@ and its double.")
string(CONCAT questions_about_a_double
    "  Your game passes all the checker's plays. Does the double answer from 1 to 10?\n"
    "  Is it ready before the game is made, and looked at only after a guess?\n")
set(next_FAILING_TEST "Next, make @subject@ pass.")
set(next_TEST_NOT_RUN "Next, let @subject@ run, or delete it.")
set(next_TEST_NOT_TRIED "Next, mend the tests that hang.")

set(next_SHARED_STATE "Next, let each game keep its own state: look for a global or static variable.")
set(reason_SHARED_STATE "one game affects the next")
set(game_lines_SHARED_STATE "@details@  That play is right on its own, so one game affects the next.\n")

set(next_UNCOUNTED_TEST "Next, correct @subject@: it does not pass with a correct game.")
set(next_MISSED_FAULT "Next is step @subject@. Write this test, or make it exact, with @details@")

set(next_WRONG_STEP "Next is step @subject@. Make your game give what is expected above.")
set(game_lines_WRONG_STEP "@details@")

set(next_WRONG_BEYOND_STEPS
    "Next, keep the rules for any secret and any guesses. Write the play above as a test.")
set(game_lines_WRONG_BEYOND_STEPS "  The last one is earned by keeping every rule.\n@details@")
set(reason_WRONG_BEYOND_STEPS "the game breaks a rule beyond the steps")

set(next_NEEDS_CHECKER
    "Without the checker, your code does not compile.\n@subject@Next, mend the first of these errors.")
set(reason_NEEDS_CHECKER "it does not compile without the checker")

string(CONCAT next_MIXED_UP_CLASSES
    "Without the checker your tests fail, since C++ mixes up two classes of one name.\n"
    "Next, give each @subject@ in tests/ a name of its own.")
set(reason_MIXED_UP_CLASSES "kata_tests fails, since several test files define @subject@")

# Sets RESULT to the first of the FINDINGS that has words of this KIND.
function(first_with result kind findings)
    set(${result} "" PARENT_SCOPE)
    foreach(name IN LISTS findings)
        if(DEFINED ${kind}_${name})
            set(${result} ${name} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Empty if that finding has none.
function(words_of result kind name)
    get_property(subject GLOBAL PROPERTY subject_of_${name})
    get_property(details GLOBAL PROPERTY details_of_${name})
    string(CONFIGURE "${${kind}_${name}}" words @ONLY)
    set(${result} "${words}" PARENT_SCOPE)
endfunction()

function(word_verdict result findings)
    first_with(gravest reason "${findings}")
    words_of(reason reason "${gravest}")
    if(NOT findings)
        set(verdict "All done")
    elseif(NOT DEFINED steps_done)
        set(verdict "cannot tell: ${reason}")
    elseif(DEFINED tests_reason_${gravest})
        words_of(reason tests_reason "${gravest}")
        set(verdict "not done: ${reason}")
    elseif(gravest)
        set(verdict "not done: ${reason}")
    else()
        set(verdict "not done")
    endif()
    if(first_uncounted)
        string(APPEND verdict " (but a test fails with a correct game, and is not counted)")
    endif()
    set(${result} "${verdict}" PARENT_SCOPE)
endfunction()

# The counts that are known, each with its lines.
function(word_counts result game_lines)
    set(text "")
    if(DEFINED steps_done)
        string(APPEND text "Your game: ${steps_done} of ${step_count} steps done\n")
        if(wrong_steps AND steps_done GREATER_EQUAL reached) # so the count does not tell which
            list(JOIN wrong_steps ", " numbers)
            string(APPEND text "  Steps still to do: ${numbers}\n")
        endif()
        string(APPEND text "${game_lines}")
    endif()
    if(DEFINED test_count)
        set(scope "")
        if(last_step LESS step_count)
            set(scope ", up to step ${last_step}")
        endif()
        string(APPEND text
            "Faults: ${faults_caught} of ${fault_count} caught by your tests${scope}\n${fault_lines}"
            "Your tests: ${passed} of ${test_count} pass\n${test_lines}\n")
    endif()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Concludes the check, with the counts and lines that its caller has gathered.
function(report)
    list_findings(findings)
    first_with(leading next "${findings}")
    words_of(next next "${leading}")
    if(NOT findings)
        set(next "All done. Next, play your game, then refactor it. README.md says how.")
    endif()
    words_of(game_lines game_lines "${leading}")
    word_counts(text "${game_lines}")
    word_verdict(verdict "${findings}")
    conclude("${text}${next}" "${verdict}"
        "${passed};${test_count};${steps_done};${step_count};${faults_caught};${fault_count}")
endfunction()
