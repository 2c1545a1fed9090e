// The baseline of `cloudbreak bench patterns`, which compiles and runs it. It is no part of the game.
// Arguments: passes, ticks, rank, rand, the target's x and y, and files. It prints the seconds of each pass over the files,
// and then for each file [shots fired, living shots summed over the ticks, their last mean x and y].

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

struct Field;
class Script;

// A shot with no script costs the library nothing.
struct Shot {
    double x = 0, y = 0, across = 0, up = 0;
    std::unique_ptr<Script> script;
    bool vanished = false;
};

struct Field {
    double rank, rand, target_x, target_y;
    int tick = 0;
    // The shot whose script is running.
    Shot* now = nullptr;
    std::vector<Shot> shots{}, born{};
};

Shot fired_from(const Shot& parent, double heading, double speed) {
    const double angle = heading * M_PI / 180;
    return Shot{parent.x, parent.y, std::sin(angle) * speed, std::cos(angle) * speed, nullptr, false};
}

class Script : public BulletMLRunner {
public:
    template <typename Source>
    Script(Source* source, Field& field, double heading, double speed)
        : BulletMLRunner(source), field_(field), heading_(heading), speed_(speed) {}

    void advance(Shot& shot) {
        field_.now = &shot;
        run();
        if (changed_) {
            const Shot way = fired_from(shot, heading_, speed_);
            shot.across = way.across + drift_x_;
            shot.up = way.up - drift_y_;
            changed_ = false;
        }
    }

private:
    double getBulletDirection() override { return heading_; }
    double getAimDirection() override {
        return std::atan2(field_.target_x - field_.now->x, field_.target_y - field_.now->y) * 180 / M_PI;
    }
    double getBulletSpeed() override { return speed_; }
    double getBulletSpeedX() override { return drift_x_; }
    double getBulletSpeedY() override { return drift_y_; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return field_.rank; }
    double getRand() override { return field_.rand; }
    int getTurn() override { return field_.tick; }
    void createSimpleBullet(double heading, double speed) override {
        field_.born.push_back(fired_from(*field_.now, heading, speed));
    }
    void createBullet(BulletMLState* state, double heading, double speed) override {
        createSimpleBullet(heading, speed);
        field_.born.back().script = std::make_unique<Script>(state, field_, heading, speed);
    }
    void doVanish() override { field_.now->vanished = true; }
    void doChangeDirection(double heading) override { change(heading_, heading); }
    void doChangeSpeed(double speed) override { change(speed_, speed); }
    void doAccelX(double speed) override { change(drift_x_, speed); }
    void doAccelY(double speed) override { change(drift_y_, speed); }
    void change(double& what, double to) {
        what = to;
        changed_ = true;
    }

    Field& field_;
    double heading_, speed_, drift_x_ = 0, drift_y_ = 0;
    bool changed_ = false;
};

struct Flown {
    std::size_t fired = 0, flown = 0;
    double x = 0, y = 0;
};

Flown fly(BulletMLParser& file, Field& field, int ticks) {
    Flown result;
    Shot emitter;
    Script top(&file, field, 180, 1);
    std::vector<Shot>& shots = field.shots;
    for (field.tick = 0; field.tick < ticks; ++field.tick) {
        if (!emitter.vanished) top.advance(emitter);
        bool any_vanished = false;
        for (Shot& shot : shots) {
            if (shot.script) {
                shot.script->advance(shot);
                any_vanished |= shot.vanished;
                if (shot.script->isEnd()) shot.script.reset();
            }
            shot.x += shot.across;
            shot.y += shot.up;
        }
        if (any_vanished) {
            const auto vanished = [](const Shot& shot) { return shot.vanished; };
            shots.erase(std::remove_if(shots.begin(), shots.end(), vanished), shots.end());
        }
        result.fired += field.born.size();
        std::move(field.born.begin(), field.born.end(), std::back_inserter(shots));
        field.born.clear();
        result.flown += shots.size();
    }
    for (const Shot& shot : shots) {
        result.x += shot.x;
        result.y += shot.y;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(shots.size(), 1));
    result.x /= count;
    result.y /= count;
    shots.clear();
    return result;
}

}  // namespace

int main(int count, char** arguments) {
    const auto number = [&](int place) { return std::atof(arguments[place]); };
    const int passes = std::atoi(arguments[1]), ticks = std::atoi(arguments[2]);
    Field field{number(3), number(4), number(5), number(6)};
    std::deque<BulletMLParserTinyXML> files;
    for (int place = 7; place < count; ++place) {
        files.emplace_back(arguments[place]);
        files.back().build();
    }
    std::vector<Flown> results(files.size());
    for (int pass = 0; pass < passes; ++pass) {
        const auto start = std::chrono::steady_clock::now();
        std::transform(files.begin(), files.end(), results.begin(),
                       [&](BulletMLParser& file) { return fly(file, field, ticks); });
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        std::printf("%.9f\n", time.count());
    }
    for (const Flown& result : results) std::printf("[%zu, %zu, %f, %f]\n", result.fired, result.flown, result.x, result.y);
}
