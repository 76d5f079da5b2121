#include "fuzz/targets.hpp"

#include "fuzz/exercise.hpp"
#include "net/messages.hpp"

namespace tumblewick::fuzz {

const std::vector<Target>& allTargets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> targets;
        for (const auto& group : {ownFormatTargets(), importTargets(), playStateTargets()}) {
            targets.insert(targets.end(), group.begin(), group.end());
        }
        return targets;
    }();
    return all;
}

bool accepts(const Target& target, std::string_view bytes) {
    try {
        target.read(bytes);
        return true;
    } catch (const InputError& error) {
        demand(!error.problems().empty(), "a refusal gives a reason");
        for (const Problem& problem : error.problems()) {
            demand(!problem.file.empty() && problem.line >= 1, "a refusal names a file and a line");
        }
        return false;
    } catch (const net::Breach&) {
        return false;
    }
}

} // namespace tumblewick::fuzz
