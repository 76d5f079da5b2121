#include "support/excesses.hpp"

#include "support/sketch.hpp"
#include "support/yards.hpp"

#include <zip.h>

#include <cstring>

namespace tumblewick {
namespace {

using Prepare = std::function<Words(const ScratchFolder&)>;

Prepare running(const std::function<std::string()>& level, const std::string& moves = "t") {
    return [=](const ScratchFolder& folder) {
        return Words{"run", folder.write("level.xml", level()), "--moves", moves};
    };
}

Prepare running(const Sketch& sketch, const std::string& moves = "t") {
    return running([=] { return xmlOf(sketch); }, moves);
}

Sketch withStart(const std::string& actions, const std::string& objects = {}) {
    return {{"@.E"}, objects, "on_start='" + actions + "'"};
}

Sketch withLua(const std::string& body, const std::string& handler = "on_start") {
    return {{"@.E"},
            "<object type='lever' x='1' y='0'><script>function " + handler + "() " + body +
                " end</script></object>"};
}

Path zipOfLevels(const ScratchFolder& folder, int count) {
    const std::string level = xmlOf({{"@.E"}});
    Path file = folder / "set.twpack";
    zip_t* zip = zip_open(file.c_str(), ZIP_CREATE, nullptr);
    for (int number = 0; number < count; ++number) {
        const zip_int64_t entry = zip_file_add(zip, (std::to_string(number) + ".xml").c_str(),
                                               zip_source_buffer(zip, level.data(), level.size(), 0), 0);
        zip_set_file_compression(zip, entry, ZIP_CM_STORE, 0);
    }
    zip_close(zip);
    return file;
}

Words packOfTooManyBytes(const ScratchFolder& folder) {
    constexpr std::size_t placeOfSize = 24; // In an entry of the zip's directory.
    const std::uint32_t size = (limits::packMegabytes << 20U) + 1;
    std::string bytes = readFile(zipOfLevels(folder, 1));
    std::memcpy(&bytes.at(bytes.find("PK\1\2") + placeOfSize), &size, sizeof size);
    return {"check", folder.write("set.twpack", bytes)};
}

Words modelOfTooManyTriangles(const ScratchFolder& folder) {
    return {"model", folder.write("huge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" +
                                                  repeated("f 1 2 3\n", limits::modelTriangles + 1))};
}

Words textureOfTooManyPixels(const ScratchFolder& folder) {
    using namespace std::string_literals;
    const std::string tgaOf8193By8193 = "\0\0\2\0\0\0\0\0\0\0\0\0\x01\x20\x01\x20\x18\0"s;
    folder.write("huge.tga", tgaOf8193By8193 + std::string(1000, '\0'));
    const Sketch sketch{{"@.E", "..."}, object("house", {1, 1}, "texture='huge.tga'")};
    return {"check", folder.write("level.xml", xmlOf(sketch))};
}

Prepare definingWith(const std::string& properties) {
    return [=](const ScratchFolder& folder) {
        folder.write("objects/box.xml",
                     "<object format='1' type='box' extend='wood_box'>" + properties + "</object>");
        return Words{"check", folder.write("level.xml", xmlOf({{"@.E"}, object("box", {1, 0})}))};
    };
}

/// Small files that stand for much, since each piece or card has a copy.
std::vector<Excess> excessesOfCopies() {
    std::string properties;
    for (int number = 0; number <= limits::pieceProperties; ++number) {
        properties += "<property type='text' name='p" + std::to_string(number) + "'/>";
    }
    const std::string longText(1'000'000, 'x');
    const std::string table = "<object type='card_table' x='0' y='0'><card_template name='t' text='" +
                              longText + "'/><deck>" + repeated("<card prefab='t'/>", limits::tableCards) +
                              "</deck></object>";
    return {{"piece_properties", "200 properties", definingWith(properties)},
            {"piece_defaults", "8 KB",
             definingWith("<property type='text' name='p' default='" + longText + "'/>")},
            {"card_template", "16 KB", running({{"."}, table})}};
}

std::vector<Excess> excessesOfFiles() {
    const auto tooManyObjects = [] {
        return xmlOf({{"@.E"}, repeated(object("coin", {1, 0}), limits::levelObjects)});
    };
    const auto tooManyBytes = [] {
        return xmlOf({{"@.E"}}) + std::string(limits::fileMegabytes << 20U, ' ');
    };
    const auto tooDeep = [] {
        constexpr int depth = 1'000'000;
        return "<level format='1'>" + repeated("<a>", depth) + repeated("</a>", depth) + "</level>";
    };
    const auto claimsTooManyCells = [] {
        return "<level format='1'><tiles width='2000000000' height='2000000000'/></level>";
    };
    const auto tooManyFiles = [](const ScratchFolder& folder) {
        return Words{"check", zipOfLevels(folder, limits::packFiles + 1)};
    };
    return {{"level_width", "512", running({{"@E" + std::string(limits::levelSide - 1, '.')}})},
            {"level_height", "512", running({std::vector<std::string>(limits::levelSide + 1, ".")})},
            {"level_claimed_size", "512", running(claimsTooManyCells)},
            {"level_objects", "50,000 objects", running(tooManyObjects)},
            {"level_bytes", "16 MB", running(tooManyBytes)},
            {"xml_depth", "32", running(tooDeep)},
            {"pack_files", "10,000 files", tooManyFiles},
            {"pack_bytes", "512 MB", packOfTooManyBytes},
            {"model_triangles", "triangles are past the limit of 500,000", modelOfTooManyTriangles},
            {"texture_side", "8192", textureOfTooManyPixels}};
}

std::vector<Excess> excessesOfPlay() {
    const std::string nested =
        "if:" + repeated("(", 100'000) + "[level.moves]" + repeated(")", 100'000) + ":win";
    const std::string loop = object("button", {1, 0}, "id='b' on_activate='activate:b,activate:b'");
    return {{"action_depth", "32", running(withStart(nested))},
            {"actions_in_tick", "10,000 in one tick", running(withStart("activate:b", loop))},
            {"script_instructions", "1,000,000 instructions", running(withLua("while true do end"))},
            {"script_memory", "16 MB", running(withLua("local s = 'x' while true do s = s .. s end"))},
            {"move_symbols", "10,000,000 symbols", running({{"@.E"}}, "9999(9999(9999t))")}};
}

/// The same limit in levels whose ticks cost ever more.
std::vector<Excess> excessesOfTicks() {
    const std::string limit = "100,000,000 ticks";
    const std::string pacing = "5000000(rl)";
    const Sketch timed{{"@.E", "###", "C.Z", "M.M"}};
    const Sketch wired{
        {"@.E"},
        object("lever", {2, 0}, "id='l' on_activate='toggle:l:10' on_deactivate='toggle:l:10'"),
        "on_start='toggle:l'"};
    const Sketch scripted = withLua("state.count = (state.count or 0) + 1", "on_tick");
    return {{"ticks_of_walking", limit, running({{"@.E"}}, pacing)},
            {"ticks_of_waiting", limit, running({{"@.E"}}, "@moss 20000r")},
            {"ticks_with_undo", limit, running({{"@.E"}}, "800000(5(rl)zl)")},
            {"ticks_with_timed_tiles", limit, running(timed, pacing)},
            {"ticks_with_wiring", limit, running(wired, pacing)},
            {"ticks_with_a_script", limit, running(scripted, pacing)},
            {"ticks_among_40_monsters", limit, running([] { return xmlOf(yardOf(24, 40)); }, pacing)},
            {"ticks_among_10000_monsters", limit, running([] { return xmlOf(yardOf(310, 10'000)); }, pacing)},
            {"ticks_waiting_among_monsters", limit,
             running([] { return xmlOf(withShutPanel(yardOf(99, 1000))); }, "20000{notice press 0}")}};
}

} // namespace

const std::vector<Excess>& excesses() {
    static const std::vector<Excess> all = [] {
        std::vector<Excess> list = excessesOfFiles();
        std::ranges::copy(excessesOfCopies(), std::back_inserter(list));
        std::ranges::copy(excessesOfPlay(), std::back_inserter(list));
        std::ranges::copy(excessesOfTicks(), std::back_inserter(list));
        return list;
    }();
    return all;
}

Finished runCappedTool(Words arguments, const ScratchFolder& folder) {
    arguments.insert(arguments.begin(), {"prlimit", "--as=2000000000", programPath("tumblewick-tool")});
    return runToEnd(arguments, {"XDG_CACHE_HOME=" + (folder / "cache").string()});
}

} // namespace tumblewick
