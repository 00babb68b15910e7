set -l after __fish_seen_subcommand_from
set -l first "not $after play guess bank today stats history profiles help"
set -l playing "not $after today stats history profiles"

complete -c hilo -f
complete -c hilo -n $first -a play -d 'Higher or Lower'
complete -c hilo -n $first -a guess -d 'Guess the Number'
complete -c hilo -n $first -a bank -d 'Bank It'
complete -c hilo -n $first -a today -d 'The table of the daily run'
complete -c hilo -n $first -a help -d 'Show the help'
complete -c hilo -n $first -a stats -d 'Wins, streaks, skill and luck'
complete -c hilo -n $first -a history -d 'Past rounds'
complete -c hilo -n $first -a profiles -d 'The leaderboard'
complete -c hilo -n "$after profiles; and not $after create rename delete restore" -a 'create rename delete restore'

complete -c hilo -n $playing -l coach -d 'Start with the coach on'
complete -c hilo -n $playing -l practice -d 'Read and save nothing'
complete -c hilo -n $playing -l seed -x -d 'Repeatable numbers'
complete -c hilo -n $playing -l numbers -x -d 'Draw these numbers first'
complete -c hilo -n $playing -l save -d 'Keep the results of a repeatable game'

complete -c hilo -n "$after guess; and $playing" -l level -xa 'classic tricky expert' -d Difficulty
complete -c hilo -n "$after guess; and $playing" -l min -x -d 'The lowest number'
complete -c hilo -n "$after guess; and $playing" -l max -x -d 'The highest number'
complete -c hilo -n "$after guess; and $playing" -l attempts -x -d 'Guesses in a game'

complete -c hilo -n "$after bank today; and not $after history" -l date -x -a yesterday -d 'Another day'

complete -c hilo -n "$after history" -l game -xa 'higher-lower guess bank' -d 'Which game'
complete -c hilo -n "$after history" -l last -x -d 'The latest rounds'
complete -c hilo -n "$after history" -l all -d 'Every round'
complete -c hilo -n "$after history" -l format -xa 'table csv jsonl' -d 'Output format'

complete -c hilo -n "$after today stats profiles" -l json -d 'Print JSON'
complete -c hilo -n "$after delete" -l yes -d 'Delete without asking'

complete -c hilo -l profile -x -d 'Use this profile'
complete -c hilo -l data-dir -xa '(__fish_complete_directories)' -d 'Keep profiles in this folder'
complete -c hilo -l color -xa 'auto always never' -d 'When to use colour'
complete -c hilo -l plain -d 'Words instead of drawings'
complete -c hilo -l help -d 'Show the help'
complete -c hilo -l version -d 'Show the version'
