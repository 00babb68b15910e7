#include "store/format/json.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "store/format/syntax_error.hpp"
#include "text/display.hpp"

namespace hilo::store {
namespace {

constexpr std::size_t max_depth = 32;

void refuse_repeated_keys(const Json::object_t& members) {
    std::vector<std::string_view> keys;
    keys.reserve(members.size());
    for (const auto& [key, value] : members) keys.emplace_back(key);
    std::ranges::sort(keys);
    if (const auto twin = std::ranges::adjacent_find(keys); twin != keys.end()) {
        throw Malformed('"' + text::shorten(*twin, 40) + "\" is there twice");
    }
}

/// Receives the parser's events, and builds the value that they describe.
class Builder {
public:
    Builder(std::string_view text, Json& root) : text_(text), root_(root) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }  // text has none

    bool start_array(std::size_t /*size*/) { return enter(Json::array()); }
    bool end_array() { return leave(); }

    bool start_object(std::size_t /*size*/) { return enter(Json::object()); }
    bool key(std::string& name) {
        members().emplace_back(std::move(name), nullptr);  // operator[] would search every time
        return true;
    }
    bool end_object() {
        refuse_repeated_keys(members());
        return leave();
    }

    [[nodiscard]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                   const Json::exception& error) const {
        throw Malformed(explain_syntax_error(text_, position - 1, error.what()));
    }

private:
    Json::object_t& members() { return open_.back()->get_ref<Json::object_t&>(); }

    Json& next_slot() {
        if (open_.empty()) return root_;
        return open_.back()->is_array() ? open_.back()->emplace_back() : members().back().second;
    }
    bool add(Json value) {
        next_slot() = std::move(value);
        return true;
    }
    bool enter(Json container) {
        if (open_.size() == max_depth) throw Malformed("brackets are nested more than 32 deep");
        open_.push_back(&(next_slot() = std::move(container)));
        return true;
    }
    bool leave() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    Json& root_;
    std::vector<Json*> open_;
};

}  // namespace

Json parse_object(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw Malformed("it holds a NUL byte");
    Json root;
    Builder builder(text, root);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    if (!root.is_object()) throw Malformed("it is not one object between { and }");
    return root;
}

}  // namespace hilo::store
