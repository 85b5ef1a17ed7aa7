// Makes a level with a given least par, one best route and no soft-locks, on all cores.
// Boards are numbered and the lowest good one wins, so a seed gives one level on any machine.
#include <algorithm>
#include <atomic>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <maze3.hpp>
#include <mutex>
#include <thread>

namespace {

constexpr uint64_t batch = 256;

struct Options {
    uint64_t rows, cols, par, seed = 1, most_boards = 100'000'000;
};

[[noreturn]] void fail(const char *message) {
    std::fprintf(stderr, "generate: %s\n", message);
    std::_Exit(2);
}

void check(maze3::Status status) {
    if (failed(status)) fail(message(status));
}

// SplitMix64. The standard distributions differ between platforms.
struct Random {
    uint64_t state;

    uint64_t next() {
        uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }
};

// One thread's board and scratch. Once warm, it allocates nothing.
class Worker {
  public:
    explicit Worker(const Options &options)
        : options_(options), walls_((options.rows * options.cols + 7) / 8 * 8) {}

    bool is_good(uint64_t number) {
        scatter_walls(number);
        check(board_.load_walls({walls_.data(), options_.rows, options_.cols}));
        check(solver_.costs_from_start(board_, query_, &costs_));
        // Adding 1 wraps "unreachable" to 0.
        uint32_t most = 0;
        for (uint32_t cost : costs_) most = std::max(most, cost + 1);
        if (most <= options_.par) return false;
        query_.goals = cell(std::find(costs_.begin(), costs_.end(), most - 1) - costs_.begin());
        const auto [status, report] = solver_.analyze(board_, query_);
        check(status);
        return report.optimal_routes == 1 && report.soft_locks == 0;
    }

    void print() const {
        const maze3::Cell start = query_.start, goal = *query_.goals.data();
        for (uint32_t row = 0; row < options_.rows; row++) {
            std::string line;
            for (uint32_t col = 0; col < options_.cols; col++)
                line += ".#"[walls_[row * options_.cols + col]];
            if (row == start.row) line[start.col] = 'S';
            if (row == goal.row) line[goal.col] = 'G';
            std::puts(line.c_str());
        }
    }

  private:
    maze3::Cell cell(size_t index) const {
        return {uint32_t(index / options_.cols), uint32_t(index % options_.cols)};
    }

    void scatter_walls(uint64_t number) {
        Random random{Random{Random{options_.seed}.next() + number}.next()};
        const uint8_t density = uint8_t(20 + random.next() % 40); // out of 256
        for (size_t index = 0; index < walls_.size(); index += 8) {
            const uint64_t bytes = random.next();
            for (int byte = 0; byte < 8; byte++) walls_[index + byte] = uint8_t(bytes >> 8 * byte) < density;
        }
        const size_t start = random.next() % (options_.rows * options_.cols);
        walls_[start] = 0;
        query_.start = cell(start);
    }

    const Options options_;
    std::vector<uint8_t> walls_;
    std::vector<uint32_t> costs_;
    maze3::Board board_;
    maze3::Solver solver_;
    maze3::Query query_{{}, {}, maze3::GoalRule::Catch, maze3::CostRule::Moves};
};

// The lowest number of a good board, or most_boards.
uint64_t search(const Options &options) {
    using Clock = std::chrono::steady_clock;
    std::atomic<uint64_t> next{0}, tried{0}, best{options.most_boards};
    std::mutex lock;
    const auto began = Clock::now();
    auto shown = began;
    auto show_progress = [&](char end) {
        shown = Clock::now();
        const double boards = double(tried), seconds = std::chrono::duration<double>(shown - began).count();
        std::fprintf(stderr, "%.0f boards, %.0f a second   %c", boards, boards / seconds, end);
    };
    auto work = [&] {
        Worker worker(options);
        for (uint64_t first; (first = next.fetch_add(batch)) < best;) {
            uint64_t number = first;
            while (number < first + batch && !worker.is_good(number)) number++;
            const std::lock_guard<std::mutex> guard(lock);
            tried += std::min(number + 1 - first, batch);
            if (number < first + batch) best = std::min<uint64_t>(best, number);
            if (Clock::now() - shown > std::chrono::milliseconds(250)) show_progress('\r');
        }
    };
    std::vector<std::thread> threads(std::max(1u, std::thread::hardware_concurrency()));
    for (auto &thread : threads) thread = std::thread(work);
    for (auto &thread : threads) thread.join();
    show_progress('\n');
    return best;
}

} // namespace

int main(int argc, char **argv) {
    Options options{};
    uint64_t *const fields[] = {&options.rows, &options.cols, &options.par, &options.seed,
                                &options.most_boards};
    bool understood = argc >= 4 && argc <= 6;
    for (int i = 1; understood && i < argc; i++) {
        const char *end = argv[i] + std::strlen(argv[i]);
        const auto [rest, error] = std::from_chars(argv[i], end, *fields[i - 1]);
        understood = error == std::errc() && rest == end;
    }
    if (!understood) fail("usage: generate ROWS COLS PAR [SEED [MOST_BOARDS]], all whole numbers");
    if (!options.rows || !options.cols) check(maze3::Status::EmptyGrid);
    if (std::max(options.rows, options.cols) > MAZE3_MAX_SIDE ||
        options.rows * options.cols > MAZE3_MAX_CELLS)
        check(maze3::Status::TooLarge);
    if (!options.par || options.par >= options.rows * options.cols)
        fail("PAR must be at least 1, and less than the number of cells");

    const uint64_t number = search(options);
    Worker worker(options);
    if (number == options.most_boards || !worker.is_good(number))
        fail("no level found: lower PAR, or raise the size or MOST_BOARDS");
    worker.print();
}
