#pragma once

#include "base/files.hpp"
#include "critic/critique.hpp"
#include "net/address.hpp"

#include <cstdint>

// Each command prints its result to standard output and its messages to standard error. Those that work on
// one file throw InputError if they cannot read it.
namespace tumblewick {

/// The exit status.
enum class Answer : std::uint8_t { Yes = 0, No = 1, Unreadable = 2, GaveUp = 3 };

struct RunOptions {
    std::string level;
    std::string moves;
    std::string movesFile;
    std::uint64_t seed = 0;
};

struct ServeOptions {
    std::string path;
    std::string address = std::to_string(net::usualPort);
    std::string code;
    double seconds = 0;
};

/// Until it is interrupted, or its seconds are up.
Answer serveCommand(const ServeOptions& options);

struct SolveOptions {
    std::string path;
    Limits limits;
    bool isOptimal = false;
    bool isPerfect = false;
    bool writes = false;
    bool showsProgress = false;
    std::uint64_t seed = 0;
};

struct CritiqueOptions {
    std::vector<std::string> paths;
    CriticOptions critic;
    bool writes = false;
};

Answer checkCommand(const std::vector<std::string>& paths);
Answer runCommand(const RunOptions& options);
Answer verifyCommand(const std::vector<std::string>& paths);
Answer packCommand(const Path& folder, const Path& file, bool requiresProof);
Answer modelCommand(const Path& file);
Answer importCommand(const Path& source, const Path& folder, bool overwrite);
Answer exportCommand(const Path& level);
Answer formatCommand(const Path& level);
Answer solveCommand(const SolveOptions& options);
Answer critiqueCommand(const CritiqueOptions& options);
Answer botCommand(const std::vector<std::string>& paths, int seeds);
Answer piecesCommand(const Path& set);

} // namespace tumblewick
