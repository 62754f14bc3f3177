#include "workers.hpp"

#include <seedbed/registry/bench.hpp>

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include <unistd.h>

namespace cli {

namespace {

using steady = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr int most_jobs = 1024;

/// A line on the terminal that says how far a run has come. A short run shows none.
class progress_bar {
public:
    progress_bar(std::uint64_t total, bool wanted) : total_(total), wanted_(wanted && isatty(STDERR_FILENO) != 0) {}
    progress_bar(const progress_bar&) = delete;
    progress_bar& operator=(const progress_bar&) = delete;
    ~progress_bar() {
        if (drawn_ != started_) say("\r\x1B[K");
    }

    void advance(std::uint64_t more) {
        done_ += more;
        const steady::time_point now = steady::now();
        if (!wanted_ || now - drawn_ < 200ms) return;
        drawn_ = now;
        const double share = static_cast<double>(done_) / static_cast<double>(total_);
        const double seconds = std::chrono::duration<double>(now - started_).count();
        const auto left = static_cast<std::uint64_t>(seconds / share - seconds);
        say(fmt::format("\r[{:.<24}] {:3.0f}%  {:.0f} seeds/s  {}:{:02}:{:02} left\x1B[K",
                        std::string(static_cast<std::size_t>(share * 24), '#'), share * 100,
                        static_cast<double>(done_) / seconds, left / 3600, left / 60 % 60, left % 60));
    }

private:
    std::uint64_t total_;
    std::uint64_t done_ = 0;
    bool wanted_;
    steady::time_point started_ = steady::now();
    steady::time_point drawn_ = started_;
};

/// The blocks that have been handed out and not yet ended, in order. Threads meet here once a block, not once a seed.
class block_queue {
public:
    struct block {
        sweep::range seeds{};
        block_ending ending{}; ///< Empty while it runs.
    };

    block_queue(sweep::range seeds, int jobs)
        : next_(seeds.first), left_(seeds.size()), jobs_(static_cast<std::uint64_t>(jobs)) {}

    /// A worker's whole life. The size of its blocks follows its speed, and has no bearing on any result.
    void serve(const std::function<block_ending(sweep::range)>& work) {
        std::uint64_t size = 1;
        while (block* own = take(size)) {
            const steady::time_point started = steady::now();
            block_ending ending = work(own->seeds);
            const steady::duration took = steady::now() - started;
            size = own->seeds.size();
            size = took < 10ms ? size * 4 : took < 70ms ? size * 2 : took > 200ms ? (size + 1) / 2 : size;
            const std::lock_guard lock(mutex_);
            own->ending = std::move(ending);
            changed_.notify_all();
        }
    }

    /// Waits for the oldest block. Empty after the last.
    std::optional<block> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return open_.empty() ? left_ == 0 : open_.front().ending != nullptr; });
        if (open_.empty()) return std::nullopt;
        block oldest = std::move(open_.front());
        open_.pop_front();
        changed_.notify_all();
        return oldest;
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        left_ = 0;
        changed_.notify_all();
    }

private:
    block* take(std::uint64_t wanted) {
        std::unique_lock lock(mutex_);
        // Workers get only so far ahead of a slow block or a slow reader, which bounds the memory.
        changed_.wait(lock, [&] { return left_ == 0 || open_.size() < 8 * jobs_; });
        if (left_ == 0) return nullptr;
        // Blocks shrink toward the end, so that all workers finish together.
        const std::uint64_t size = lesser<std::uint64_t>(wanted, left_ / (2 * jobs_) + 1);
        left_ -= size;
        const std::uint64_t first = std::exchange(next_, next_ + size);
        return &open_.emplace_back(block{{first, first + size - 1}});
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<block> open_;
    std::uint64_t next_;
    std::uint64_t left_;
    std::uint64_t jobs_;
};

result<sweep::range> shard_of(sweep::range whole, std::string_view typed) {
    const std::vector<std::string_view> parts = split(typed, '/');
    if (parts.size() != 2)
        return bad_input("--shard: \"", io::shortened(typed), "\" is no shard; write K/N, such as 3/8");
    const result<int> count = number_in("--shard", parts[1], 1, 1'000'000);
    const result<int> number = count ? number_in("--shard", parts[0], 1, *count) : count;
    return number ? sweep::shard(whole, *number, *count) : number.error();
}

} // namespace

fault run_blocks(sweep::range seeds, int jobs, bool bar, const std::function<block_ending(sweep::range)>& work) {
    block_queue queue(seeds, jobs);
    progress_bar progress(seeds.size(), bar);
    std::vector<std::thread> workers;
    result<bool> go_on = true;
    try {
        while (count_of(workers) < jobs && workers.size() < seeds.size())
            workers.emplace_back([&] { queue.serve(work); });
    } catch (const std::system_error& wrong) {
        go_on =
            bad_input("--jobs: only ", workers.size(), " threads could be started (", wrong.what(), "); ask for fewer");
    }
    while (go_on && *go_on) {
        const std::optional<block_queue::block> next = queue.pop();
        if (!next) break;
        go_on = next->ending();
        progress.advance(next->seeds.size());
    }
    queue.stop();
    for (std::thread& each : workers) each.join();
    return go_on ? fault{} : go_on.error();
}

void batch_options::add_to(CLI::App& command, const std::optional<std::string>& usual_seeds) {
    command.add_option("generator", name, "Which one to run")->type_name("")->required();
    seeds.several = usual_seeds;
    add_optional(command, "--seeds", seeds.several, "Each whole number from A to B")
        ->type_name("A..B")
        ->required(!usual_seeds)
        ->default_str(usual_seeds.value_or(""));
    add_optional(command, "--shard", shard, "Only part K, from 1, of N equal parts of the seeds")->type_name("K/N");
    add_optional(command, "-j,--jobs", jobs, "How many threads; by default one for each core")->type_name("N");
    content.add_to(command);
    edition.add_to(command);
}

result<batch_options::batch> batch_options::read(const program& top) const {
    const result<const registry::row*> generator = registry::find_row(top.rows, name);
    if (!generator) return generator.error();
    const result<seed_range> whole = seeds.read();
    if (!whole) return whole.error();
    const result<sweep::range> own = shard_of({whole->first, whole->last}, shard.value_or("1/1"));
    if (!own) return own.error();
    const int cores = clamped(static_cast<int>(std::thread::hardware_concurrency()), 1, most_jobs);
    const result<int> threads = jobs ? number_in("--jobs", *jobs, 1, most_jobs) : cores;
    if (!threads) return threads.error();
    const result<int> number = edition.read();
    if (!number) return number.error();
    return batch{*generator, *own, *threads, *number};
}

result<sweep::subject> batch_options::subject(program& top, const batch& wanted) const {
    const result<io::content_set> all = content.read(top);
    return all ? registry::subject_of(top.rows, *wanted.generator, *all, wanted.edition) : all.error();
}

} // namespace cli
