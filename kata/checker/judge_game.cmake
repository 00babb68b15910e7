# Judges the learner's game by the checker's own plays, whatever their tests say.

# Sets `steps_done` and `game_is_right`. After the last step comes a trial of many games, which
# finds the hard-coded answers that a baby step allows.
function(judge_game)
    set(game_is_right OFF PARENT_SCOPE)
    foreach(index RANGE ${step_count})
        set(steps_done ${index} PARENT_SCOPE)
        run_case(step ${index})
        if(NOT outcome STREQUAL "PASSED")
            explain_wrong_step(${index})
            return()
        endif()
    endforeach()
    set(game_is_right ON PARENT_SCOPE)
endfunction()

# For the step that has just been run.
function(explain_wrong_step index)
    read_evidence(evidence)
    set(play "  In one play it ${verb}:\n${evidence}")
    if(outcome STREQUAL "FAILED")
        file(READ "${case_folder}/failed-game.txt" game)
        run_case(step ${index} ${game})
        if(outcome STREQUAL "PASSED")
            add_finding(SHARED_STATE "" "${play}")
        endif()
    endif()
    if(index LESS step_count)
        math(EXPR step "${index} + 1")
        add_finding(WRONG_STEP ${step} "${play}")
    else()
        add_finding(WRONG_BEYOND_STEPS "" "${play}")
    endif()
endfunction()

# Sets `mistakes` to all that the game gets wrong in the steps, when made in memory full of FILL.
function(play_in_memory fill)
    run_case(mistakes ${fill})
    read_if_there(mistakes "${case_folder}/mistakes.txt")
    set(mistakes "${outcome} ${mistakes}" PARENT_SCOPE)
endfunction()

# Finds out whether the game plays differently when its memory held something else before.
function(judge_members)
    play_in_memory(0)
    set(with_zeros "${mistakes}")
    foreach(fill 1 0x01010101) # a small count; a large one, and true in every bool
        play_in_memory(${fill})
        if(NOT mistakes STREQUAL with_zeros)
            play_in_memory(0) # a game that has its own source of chance differs every time
            if(mistakes STREQUAL with_zeros)
                add_finding(UNINITIALISED)
            endif()
            return()
        endif()
    endforeach()
endfunction()
