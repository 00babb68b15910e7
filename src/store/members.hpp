#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "store/json.hpp"

namespace hilo::store {

/// The members of one JSON object, gathered through the parser's SAX interface, since building a
/// document for each line of a history is slow. Of what is nested, only a list's own items are
/// kept.
class Members final : private nlohmann::json_sax<Json> {
public:
    /// Throws `Malformed` unless `text` is one object.
    explicit Members(std::string_view text) {
        members_.reserve(16);
        nlohmann::json_sax<Json>* events = this;
        if (!Json::sax_parse(text, events, Json::input_format_t::json, true,
                             /*ignore_comments=*/true)) {
            throw Malformed("it is cut off, or is not one JSON object");
        }
    }

    /// The last with this key. Throws `Malformed` if there is none.
    [[nodiscard]] const Json& at(std::string_view key) const {
        for (std::size_t i = members_.size(); i-- > 0;) {
            if (members_[i].first == key) return members_[i].second;
        }
        throw missing(key);
    }

private:
    // Each of these returns whether to go on.
    bool null() override { return take(nullptr); }
    bool boolean(bool value) override { return take(value); }
    bool number_integer(number_integer_t value) override { return take(value); }
    bool number_unsigned(number_unsigned_t value) override { return take(value); }
    bool number_float(number_float_t value, const string_t&) override { return take(value); }
    bool string(string_t& value) override { return take(value); }
    bool binary(binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override {
        return false;
    }

    bool key(string_t& name) override {
        if (depth_ == 1) members_.emplace_back(name, nullptr);
        return true;
    }
    bool start_object(std::size_t) override {
        return (depth_ == 0 || take(Json::object())) && enter();
    }
    bool start_array(std::size_t) override { return take(Json::array()) && enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool take(Json value) {
        if (depth_ == 0) return false;
        Json& member = members_.back().second;
        if (depth_ == 1) {
            member = std::move(value);
        } else if (depth_ == 2 && member.is_array()) {
            member.push_back(std::move(value));
        }
        return true;
    }
    bool enter() {
        ++depth_;
        return true;
    }
    bool leave() {
        --depth_;
        return true;
    }

    std::vector<std::pair<std::string, Json>> members_;
    /// How many brackets are open.
    int depth_ = 0;
};

}  // namespace hilo::store
