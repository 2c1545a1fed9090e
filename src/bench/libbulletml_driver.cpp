// The baseline of `cloudbreak bench patterns`, which compiles and runs it. It is no part of the game.
//
// Arguments: ticks, rank, the player's x and y, the x and y beyond which a shot is dropped, and the number of batteries.
// Then each battery's x, y and first tick. Then each file's path, and the ticks after which a gun starts it again.
// A battery has a gun for each file.
// It prints the seconds of each tick, and then for each file [shots fired, living shots, their mean x and y].

#include <bulletml/bulletmlparser.h>
// This one needs the one above.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iterator>
#include <memory>
#include <vector>

namespace {

// Places and velocities are rounded as the game's are, so that shots leave the field in the same tick.
constexpr float RATE = 60, TICK = 1 / RATE, GRAZE = 30;

class Script;

// A shot with no script costs the library nothing.
struct Shot {
    float x = 0, y = 0, across = 0, up = 0;
    std::unique_ptr<Script> script;
    unsigned file = 0;
    bool vanished = false, grazed = false;
};

struct Gun {
    Shot muzzle;
    int next_start;
};

struct File {
    BulletMLParserTinyXML parser;
    int cycle;
    std::size_t fired = 0, living = 0;
    double x = 0, y = 0;

    File(const char* path, int ticks) : parser(path), cycle(ticks) { parser.build(); }
};

struct Field {
    double rank;
    float player_x, player_y, limit_x, limit_y;
    int tick = 0;
    std::size_t grazes = 0;
    // The shot whose script is running.
    Shot* now = nullptr;
    std::deque<File> files{};
    std::vector<Gun> guns{};
    std::vector<Shot> shots{}, born{};
};

struct Direction {
    float x, y;

    explicit Direction(double heading) : x(exact(std::sin(heading * M_PI / 180))), y(exact(std::cos(heading * M_PI / 180))) {}
    static float exact(double value) { return std::abs(value) < 1e-12 ? 0 : static_cast<float>(value); }
};

class Script : public BulletMLRunner {
public:
    template <typename Source>
    Script(Source* source, Field& field, double heading, double speed)
        : BulletMLRunner(source), field_(field), heading_(heading), speed_(speed), direction_(heading) {}

    void advance(Shot& shot) {
        field_.now = &shot;
        run();
        if (turned_) direction_ = Direction(heading_);
        if (turned_ || changed_) {
            shot.across = (direction_.x * static_cast<float>(speed_) + static_cast<float>(drift_x_)) * RATE;
            shot.up = (direction_.y * static_cast<float>(speed_) - static_cast<float>(drift_y_)) * RATE;
        }
        turned_ = changed_ = false;
    }

private:
    double getBulletDirection() override { return heading_; }
    double getAimDirection() override {
        const double across = field_.player_x - field_.now->x, up = field_.player_y - field_.now->y;
        return std::atan2(across, up) * 180 / M_PI;
    }
    double getBulletSpeed() override { return speed_; }
    double getBulletSpeedX() override { return drift_x_; }
    double getBulletSpeedY() override { return drift_y_; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return field_.rank; }
    int getTurn() override { return field_.tick; }
    void createSimpleBullet(double heading, double speed) override {
        const Direction direction(heading);
        const float each_second = static_cast<float>(speed) * RATE;
        fire(direction.x * each_second, direction.y * each_second, nullptr);
    }
    void createBullet(BulletMLState* state, double heading, double speed) override {
        fire(0, 0, std::make_unique<Script>(state, field_, heading, speed));
    }
    void fire(float across, float up, std::unique_ptr<Script> script) {
        const Shot& parent = *field_.now;
        field_.born.push_back(Shot{parent.x, parent.y, across, up, std::move(script), parent.file});
        ++field_.files[parent.file].fired;
    }
    void doVanish() override { field_.now->vanished = true; }
    void doChangeDirection(double heading) override {
        heading_ = heading;
        turned_ = true;
    }
    void doChangeSpeed(double speed) override { change(speed_, speed); }
    void doAccelX(double speed) override { change(drift_x_, speed); }
    void doAccelY(double speed) override { change(drift_y_, speed); }
    void change(double& what, double to) {
        what = to;
        changed_ = true;
    }

    Field& field_;
    double heading_, speed_, drift_x_ = 0, drift_y_ = 0;
    Direction direction_;
    bool turned_ = false, changed_ = true;
};

void run_script(Shot& shot) {
    shot.script->advance(shot);
    if (shot.vanished || shot.script->isEnd()) shot.script.reset();
}

void tick(Field& field) {
    for (Gun& gun : field.guns) {
        if (field.tick == gun.next_start) {
            File& file = field.files[gun.muzzle.file];
            gun.muzzle.script = std::make_unique<Script>(static_cast<BulletMLParser*>(&file.parser), field, 180, 1);
            gun.muzzle.vanished = false;
            gun.next_start += file.cycle;
        }
        // The library says that a file has ended as soon as one of its top actions has.
        if (gun.muzzle.script && !gun.muzzle.vanished) gun.muzzle.script->advance(gun.muzzle);
    }
    std::vector<Shot>& shots = field.shots;
    for (std::size_t row = 0; row < shots.size();) {
        Shot& shot = shots[row];
        if (shot.script) run_script(shot);
        shot.x += shot.across * TICK;
        shot.y += shot.up * TICK;
        const float across = shot.x - field.player_x, up = shot.y - field.player_y;
        if (across * across + up * up < GRAZE * GRAZE && !shot.grazed) {
            shot.grazed = true;
            ++field.grazes;
        }
        if (shot.vanished || std::abs(shot.x) > field.limit_x || std::abs(shot.y) > field.limit_y) {
            shot = std::move(shots.back());
            shots.pop_back();
        } else {
            ++row;
        }
    }
    std::move(field.born.begin(), field.born.end(), std::back_inserter(shots));
    field.born.clear();
}

}  // namespace

int main(int count, char** arguments) {
    const auto number = [&](int place) { return static_cast<float>(std::atof(arguments[place])); };
    const int ticks = std::atoi(arguments[1]), first_battery = 8, first_file = first_battery + 3 * std::atoi(arguments[7]);
    Field field{number(2), number(3), number(4), number(5), number(6)};
    for (int place = first_file; place < count; place += 2) field.files.emplace_back(arguments[place], std::atoi(arguments[place + 1]));
    for (int place = first_battery; place < first_file; place += 3) {
        for (unsigned file = 0; file < field.files.size(); ++file) {
            field.guns.push_back(Gun{Shot{number(place), number(place + 1), 0, 0, nullptr, file}, std::atoi(arguments[place + 2])});
        }
    }
    for (; field.tick < ticks; ++field.tick) {
        const auto start = std::chrono::steady_clock::now();
        tick(field);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        std::printf("%.9f\n", time.count());
    }
    for (const Shot& shot : field.shots) {
        File& file = field.files[shot.file];
        ++file.living;
        file.x += shot.x;
        file.y += shot.y;
    }
    for (const File& file : field.files) {
        const auto living = static_cast<double>(std::max<std::size_t>(file.living, 1));
        std::printf("[%zu, %zu, %f, %f]\n", file.fired, file.living, file.x / living, file.y / living);
    }
    std::printf("%zu grazes\n", field.grazes);
}
