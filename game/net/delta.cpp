#include "net/delta.hpp"

#include "net/messages.hpp"

#include <zstd.h>

namespace tumblewick::net {
namespace {

constexpr unsigned bitsInDigit = 7;
constexpr unsigned hasMoreDigits = 1U << bitsInDigit;

void putCount(std::size_t count, std::string& bytes) {
    for (; count >= hasMoreDigits; count >>= bitsInDigit) {
        bytes += static_cast<char>(count | hasMoreDigits);
    }
    bytes += static_cast<char>(count);
}

std::size_t takeCount(std::string_view& bytes) {
    std::size_t count = 0;
    for (unsigned shift = 0;; shift += bitsInDigit) {
        require(!bytes.empty() && shift < 32, "a malformed change");
        const auto digit = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        count |= std::size_t{digit % hasMoreDigits} << shift;
        if (digit < hasMoreDigits) {
            return count;
        }
    }
}

} // namespace

std::string deltaOf(std::string_view before, std::string_view after) {
    const auto riseAt = [&](std::size_t place) {
        return static_cast<char>(after[place] - (place < before.size() ? before[place] : 0));
    };
    std::string delta;
    putCount(after.size(), delta);
    std::size_t endOfLast = 0;
    for (std::size_t place = 0; place < after.size(); ++place) {
        if (riseAt(place) == 0) {
            continue;
        }
        std::string run;
        putCount(place - endOfLast, delta);
        for (; place < after.size() && riseAt(place) != 0; ++place) {
            run += riseAt(place);
        }
        putCount(run.size(), delta);
        delta += run;
        endOfLast = place;
    }
    return delta;
}

void applyDelta(std::string_view delta, std::string& bytes) {
    const std::size_t size = takeCount(delta);
    require(size <= largestFromHost, "a world that is too large");
    bytes.resize(size);
    for (std::size_t place = 0; !delta.empty();) {
        place += takeCount(delta);
        const std::size_t length = takeCount(delta);
        require(length <= delta.size() && place + length <= size, "a malformed change");
        for (const char rise : delta.substr(0, length)) {
            bytes[place] = static_cast<char>(bytes[place] + rise);
            ++place;
        }
        delta.remove_prefix(length);
    }
}

std::string packed(std::string_view bytes) {
    std::string small(ZSTD_compressBound(bytes.size()), '\0');
    small.resize(ZSTD_compress(small.data(), small.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
    return small;
}

std::string unpacked(std::string_view bytes) {
    const unsigned long long size = ZSTD_getFrameContentSize(std::to_address(bytes.begin()), bytes.size());
    require(size <= largestFromHost, "a message that is malformed or too large");
    std::string whole(size, '\0');
    require(ZSTD_decompress(whole.data(), size, bytes.data(), bytes.size()) == size, "a malformed message");
    return whole;
}

} // namespace tumblewick::net
