#include "net/link.hpp"

#include <array>
#include <utility>

namespace tumblewick::net {
namespace {

struct Pipe {
    std::array<std::vector<std::string>, 2> waiting; ///< For each end.
    bool isClosed = false;
};

class PipeEnd : public Link {
public:
    PipeEnd(std::shared_ptr<Pipe> pipe, std::size_t end) : m_pipe(std::move(pipe)), m_end(end) {}
    ~PipeEnd() override { m_pipe->isClosed = true; }

    void send(const std::string& bytes, Delivery /*delivery*/) override {
        m_pipe->waiting.at(1 - m_end).push_back(bytes);
    }
    std::vector<std::string> receive() override { return std::exchange(m_pipe->waiting.at(m_end), {}); }
    bool isClosed() const override { return m_pipe->isClosed; }
    bool isLocal() const override { return true; }

private:
    std::shared_ptr<Pipe> m_pipe;
    std::size_t m_end;
};

} // namespace

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> makePipe() {
    const auto pipe = std::make_shared<Pipe>();
    return {std::make_unique<PipeEnd>(pipe, 0), std::make_unique<PipeEnd>(pipe, 1)};
}

} // namespace tumblewick::net
