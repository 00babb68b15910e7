#compdef hilo

local -a games=(
    '--coach[start with the coach on]'
    '--practice[read and save nothing]'
    '--seed=[repeatable numbers]:seed:'
    '--numbers=[draw these numbers first]:numbers:'
    '--save[keep the results of a repeatable game]'
)
local -a specific

case ${words[(r)(play|guess|bank|today|stats|history|profiles)]} in
    guess) specific=($games
        '--level=[difficulty]:level:(classic tricky expert)'
        '--min=[the lowest number]:number:'
        '--max=[the highest number]:number:'
        '--attempts=[guesses in a game]:number:') ;;
    bank) specific=($games '--date=[replay an earlier day]:YYYY-MM-DD:(yesterday)') ;;
    today) specific=('--date=[another day]:YYYY-MM-DD:(yesterday)' '--json[print JSON]') ;;
    stats) specific=('--json[print JSON]') ;;
    history) specific=(
        '--game=[which game]:game:(higher-lower guess bank)'
        '--last=[the latest rounds]:number:'
        '--all[every round]'
        '--format=[output format]:format:(table csv jsonl)') ;;
    profiles) specific=(
        '--json[print JSON]'
        '--yes[delete without asking]'
        '2:action:(create rename delete restore)'
        '*:name:') ;;
    *) specific=($games) ;;
esac

_arguments $specific \
    '--profile=[use this profile]:name:' \
    '--data-dir=[keep profiles in this folder]:folder:_files -/' \
    '--color=[when to use colour]:when:(auto always never)' \
    '--plain[words instead of drawings]' \
    '--help[show the help]' \
    '--version[show the version]' \
    '1:command:(play guess bank today stats history profiles help)'
