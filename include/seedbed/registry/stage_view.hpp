#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// How the outputs of one type of stage are shown, step by step, and compared between two sets of content.
struct stage_view {
    bool (*takes)(const stage_event&) = nullptr;
    /// Writes the members of an object. Name entries of content: an index changes when another entry is added.
    std::function<void(io::json_writer&, const stage_event&)> json{};
    std::function<draw::picture(const stage_event&, std::string_view seed_text)> picture{};
    std::function<void(io::text_writer&, const stage_event&)> text{};

    /// This view of a `T`, with `print(text_writer&, const T&)`.
    template <class T, class Print> stage_view with_text(Print print) && {
        text = [print = std::move(print)](io::text_writer& out, const stage_event& event) {
            print(out, *event.output<T>());
        };
        return std::move(*this);
    }
};

/// The view of the stages that give a `T`, from `json(json_writer&, const T&)`.
template <class T, class Json> stage_view view_of(Json json) {
    return {
        [](const stage_event& event) { return event.output<T>() != nullptr; },
        [json = std::move(json)](io::json_writer& out, const stage_event& event) { json(out, *event.output<T>()); }};
}

/// The same with `picture(const T&, seed_text)`, or `picture(const T&, seed_text, stage)`, which also gets the last
/// name in the stage's path.
template <class T, class Json, class Picture> stage_view view_of(Json json, Picture picture) {
    stage_view view = view_of<T>(std::move(json));
    view.picture = [picture = std::move(picture)](const stage_event& event, std::string_view seed_text) {
        if constexpr (std::is_invocable_v<Picture, const T&, std::string_view, std::string_view>)
            return picture(*event.output<T>(), seed_text, event.path.substr(event.path.rfind('/') + 1));
        else return picture(*event.output<T>(), seed_text);
    };
    return view;
}

/// The first view that takes a stage's output, or null.
inline const stage_view* view_for(const std::vector<stage_view>& views, const stage_event& event) {
    for (const stage_view& each : views) {
        if (each.takes(event)) return &each;
    }
    return nullptr;
}

/// A stage's output as a JSON object. Empty if no view takes it.
inline std::string output_json(const std::vector<stage_view>& views, const stage_event& event) {
    const stage_view* view = view_for(views, event);
    if (view == nullptr) return {};
    io::json_writer out;
    view->json(out.begin_object(), event);
    return out.end_object().take();
}

} // namespace seedbed::registry
