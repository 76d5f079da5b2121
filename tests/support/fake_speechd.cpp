#include <cstdlib>
#include <fstream>

// Stands in for Speech Dispatcher's library, and writes what it is told to the file that SPEECH_LOG names.
// NOLINTBEGIN(readability-identifier-naming): the names are that library's.
extern "C" {

void* spd_open(const char* /*client*/, const char* /*connection*/, const char* /*user*/, int /*mode*/) {
    return new std::ofstream(std::getenv("SPEECH_LOG"));
}

int spd_say(void* connection, int /*priority*/, const char* text) {
    *static_cast<std::ofstream*>(connection) << text << '\n';
    return 0;
}

int spd_cancel(void* connection) {
    return spd_say(connection, 0, "(quiet)");
}

void spd_close(void* connection) {
    delete static_cast<std::ofstream*>(connection);
}
}
// NOLINTEND(readability-identifier-naming)
