// Walk a dungeon: `seedbed_game [SEED [FLOORS]]`. What happens is also told on standard output.

#include "delve.hpp"
#include "dungeons.hpp"
#include "screen.hpp"

#include <seedbed/random/fresh.hpp>

#include <SDL.h>

#include <charconv>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace game {
namespace {

std::optional<direction> direction_of(SDL_Scancode key) {
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) return direction::north;
    if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) return direction::east;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) return direction::south;
    if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A) return direction::west;
    return std::nullopt;
}

bool is_enter(const SDL_Keysym& key) { return key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER; }

/// A blank seed stands for a fresh one.
result<delve> begin_delve(const std::string& typed, int floors) {
    const std::string seed_text = trimmed(typed).empty() ? fresh_code() : seed::canonical(typed);
    result<level> map = make_dungeon(seed_text, floors);
    if (!map) return map.error();
    result<verify::playthrough> rules = verify::playthrough::begin(*std::move(map));
    if (!rules) return rules.error();
    return delve(*std::move(rules), seed_text);
}

class app {
public:
    app(SDL_Renderer* renderer, delve first) : view_(renderer), run_(std::move(first)) { view_.enter(run_); }

    void loop() {
        for (Uint32 last_frame = SDL_GetTicks();;) {
            const Uint32 now = SDL_GetTicks();
            const double seconds = lesser(now - std::exchange(last_frame, now), 2 * frame_time) / 1000.0;
            const std::string prompt = typed_ ? "Seed, or nothing for a fresh one: " + shown_seed(*typed_) + "_" : "";
            const bool moves = view_.show(run_, prompt, shows_walk_, seconds) || held_;
            tell();
            // Sleeps for as long as nothing moves.
            SDL_Event event;
            for (int got = SDL_WaitEventTimeout(&event, moves ? int{frame_time} : -1); got != 0;
                 got = SDL_PollEvent(&event)) {
                if (event.type == SDL_QUIT) return;
                handle(event);
                tell();
            }
            if (held_ && SDL_TICKS_PASSED(SDL_GetTicks(), next_step_)) walk(*held_, pace);
        }
    }

private:
    /// In milliseconds.
    static constexpr Uint32 frame_time = 16;
    static constexpr Uint32 first_pause = 190;
    static constexpr Uint32 pace = 90;

    void tell() {
        const std::string line = concat('[', run_.seed_text, "] ", run_.news);
        if (std::exchange(told_, line) == line) return;
        std::puts(line.c_str());
        std::fflush(stdout);
    }

    void walk(direction way, Uint32 pause) {
        run_.walk(way);
        next_step_ = SDL_GetTicks() + pause;
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_KEYUP && direction_of(event.key.keysym.scancode) == held_) held_.reset();
        if (event.type == SDL_TEXTINPUT && typed_) *typed_ += event.text.text;
        if (event.type != SDL_KEYDOWN) return;
        if (typed_) edit_seed(event.key);
        else if (event.key.repeat == 0) play(event.key.keysym);
    }

    void play(const SDL_Keysym& key) {
        if (const std::optional<direction> way = direction_of(key.scancode)) {
            // A key that is held keeps walking, but not with Shift.
            held_ = (key.mod & KMOD_SHIFT) != 0 ? std::nullopt : way;
            walk(*way, first_pause);
        }
        if (key.sym == SDLK_SPACE) run_.act();
        if (key.sym == SDLK_h) shows_walk_ = !shows_walk_;
        if (is_enter(key)) {
            typed_.emplace();
            held_.reset();
        }
        SDL_Event quit{SDL_QUIT};
        if (key.sym == SDLK_ESCAPE) SDL_PushEvent(&quit);
    }

    void edit_seed(const SDL_KeyboardEvent& press) {
        if (press.keysym.sym == SDLK_BACKSPACE && !typed_->empty()) {
            // A character is its first byte, and all that continue it.
            while (continues_character(typed_->back())) typed_->pop_back();
            typed_->pop_back();
        } else if (press.keysym.sym == SDLK_ESCAPE) {
            typed_.reset();
        } else if (is_enter(press.keysym) && press.repeat == 0) {
            result<delve> next = begin_delve(*std::exchange(typed_, std::nullopt), run_.map().floor_count());
            if (next) run_ = *std::move(next);
            else run_.news = next.error().text();
            view_.enter(run_);
        }
    }

    screen view_;
    delve run_;
    std::optional<std::string> typed_; ///< The next seed, while it is being typed.
    std::optional<direction> held_;
    Uint32 next_step_ = 0;
    bool shows_walk_ = false;
    std::string told_;
};

fault open_and_play(const std::string& seed_text, const std::string& depth) {
    int floors = 0;
    const char* const end = depth.data() + depth.size();
    if (const auto read = std::from_chars(depth.data(), end, floors); read.ec != std::errc{} || read.ptr != end)
        return bad_input('"', depth, "\" is not a number of floors; use 1 to ", most_floors);
    result<delve> first = begin_delve(seed_text, floors);
    if (!first) return first.error();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return failure("there is no display (", SDL_GetError(), ')');
    // Without a display, SDL would open a window that nobody can see or close.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen")
        return failure("there is no display; start it on a desktop");
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        SDL_CreateWindow("seedbed", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, screen::size.x, screen::size.y,
                         SDL_WINDOW_RESIZABLE),
        SDL_DestroyWindow);
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer(
        SDL_CreateRenderer(window.get(), -1, 0), SDL_DestroyRenderer);
    if (!renderer) return failure("the window could not be opened (", SDL_GetError(), ')');
    SDL_RenderSetLogicalSize(renderer.get(), screen::size.x, screen::size.y);
    app(renderer.get(), *std::move(first)).loop();
    return {};
}

} // namespace
} // namespace game

int main(int argc, char** argv) {
    const seedbed::fault wrong = game::open_and_play(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "3");
    SDL_Quit();
    if (wrong) std::fprintf(stderr, "seedbed_game: %s\n", wrong->text().c_str());
    return wrong ? 1 : 0;
}
