#!/usr/bin/env bash
# The cost of a random two-player game: instructions, which are repeatable, then games a second.
set -euo pipefail
cli=$1
few=100 many=600
base_target=160000 five_sets_target=900000
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# instructions GAMES SET…
instructions() {
    valgrind --quiet --tool=callgrind --callgrind-out-file="$scratch/counts" \
        "$cli" simulate --threads 1 --seed 1 --games "$1" --use "${@:2}" >/dev/null
    sed -n 's/^summary: //p' "$scratch/counts"
}

# json_value KEY: its first value on standard input, to two decimals at most.
json_value() {
    grep -oE "\"$1\":\"?[0-9a-f]+(\.[0-9]{1,2})?" | sed -nE '1s/.*[:"]//p'
}

# measure TITLE GAMES SET…: leaves the instructions in `cost`. The difference cancels the cost of starting.
measure() {
    local title=$1 games=$2 first second one_thread all_threads
    shift 2
    first=$(instructions $few "$@")
    second=$(instructions $many "$@")
    cost=$(((second - first) / (many - few)))
    one_thread=$("$cli" simulate --json --seed 1 --games "$games" --threads 1 --use "$@")
    all_threads=$("$cli" simulate --json --seed 1 --games "$games" --use "$@")
    echo "$title, $games games"
    echo "  instructions a game         $cost"
    echo "  games a second, one thread  $(json_value games_per_second <<<"$one_thread" | cut -d. -f1)"
    echo "  games a second, all cores   $(json_value games_per_second <<<"$all_threads" | cut -d. -f1)"
    echo "  mean score                  $(json_value mean_score <<<"$one_thread")"
    echo "  signature                   $(json_value signature <<<"$one_thread")"
}

measure 'All five sets' 10000 base abbey-mayor plague porxada europe
five_sets=$cost
measure 'Base game' 100000 base
if ((cost > base_target || five_sets > five_sets_target)); then
    echo "A base game must take at most $base_target instructions, and all five sets $five_sets_target." >&2
    exit 1
fi
