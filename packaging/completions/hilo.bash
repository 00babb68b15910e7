# shellcheck shell=bash

_hilo() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    # bash splits --level=e into three words, and --level= into two.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    local games='--coach --practice --seed --numbers --save'
    local commands='play guess bank today stats history profiles help' options=$games word previous_word="" words
    COMPREPLY=()

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $previous_word == --game ]] || case $word in
            play) commands='' ;;
            bank) commands='' options="$games --date" ;;
            today) commands='' options='--date --json' ;;
            guess) commands='' options="$games --level --min --max --attempts" ;;
            stats) commands='' options='--json' ;;
            history) commands='' options='--game --last --all --format' ;;
            profiles) commands='create rename delete restore' options='--json' ;;
            create | rename | restore | help) commands='' options='' ;;
            delete) commands='' options='--yes' ;;
        esac
        [[ $word == = ]] || previous_word=$word
    done

    case $previous in
        --level) words='classic tricky expert' ;;
        --game) words='higher-lower guess bank' ;;
        --format) words='table csv jsonl' ;;
        --date) words=yesterday ;;
        --color) words='auto always never' ;;
        --data-dir) compopt -o dirnames 2>/dev/null; return ;;
        --profile | --seed | --numbers | --min | --max | --attempts | --last) return ;;
        *) words="$commands $options --profile --data-dir --color --plain --help --version" ;;
    esac
    read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$current") || true
}

complete -F _hilo hilo
