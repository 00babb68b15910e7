// A line that is taken for a record can be counted, shown, and written back unchanged.
#include "app/game_list.hpp"
#include "target.hpp"

void fuzz(std::string_view input) {
    using namespace hilo::store;
    for (const hilo::app::Game* game : hilo::app::all_games()) {
        const Reading reading = parse_record(input, game->format);
        const auto* record = std::get_if<Record>(&reading);
        if (record == nullptr) continue;

        require(std::get<Record>(parse_record(json_line(*record), game->format)) == *record);
        const auto columns = all_keys({&game->format});
        const std::string row = csv_line(all_fields(*record), columns);
        require(is_safe_to_print(row));
        require(std::ranges::count(row, ',') + 1 == std::ssize(columns));
    }
}
