#include "server/http/listener.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>
#include <deque>
#include <iterator>

#include "server/http/connection.hpp"
#include "server/http/web_socket.hpp"

namespace sapper::server {
namespace {

using Tcp = asio::ip::tcp;

/// One sweep for all deadlines is cheaper than a timer that every request sets several times.
constexpr std::chrono::milliseconds sweep_interval{100};
/// So that a flood of requests does not silence the rooms.
constexpr std::chrono::milliseconds longest_reading{20};
/// Moves that arrive while a long queue is being sent wait no longer than this to be read.
constexpr std::chrono::microseconds shortest_sending{500};

Address address_of(const Tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  return (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

/// The usual limit of 1,024 open files is below that on connections.
void allow_many_files() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

class Listener {
 public:
  explicit Listener(Site& site) : site_(site) {
    site_.outbox.set_carrier([this](std::vector<Outgoing> messages) {
      asio::post(io_, [this, messages = std::move(messages)]() mutable {
        std::ranges::move(messages, std::back_inserter(mail_));
      });
    });
  }
  ~Listener() { site_.outbox.set_carrier(nullptr); }

  Urls open() {
    const ListenOptions& options = site_.options;
    const Tcp::endpoint endpoint =
        *Tcp::resolver(io_)
             .resolve(options.host, std::to_string(options.port), Tcp::resolver::passive)
             .begin();
    acceptor_ = Acceptor(io_.get_executor(), endpoint);
    const auto url_at = [&](const std::string& host) {
      return fmt::format("http://{}:{}/", host.contains(':') ? "[" + host + "]" : host,
                         acceptor_.local_endpoint().port());
    };
    Urls urls{url_at(endpoint.address().to_string())};
    if (endpoint.address().is_unspecified()) {
      for (const std::string& address : network_addresses()) urls.network.push_back(url_at(address));
    } else if (!endpoint.address().is_loopback()) {
      urls.network.push_back(urls.own);
    }
    return urls;
  }

  void run() {
    signals_.async_wait([this](ErrorCode, int) {
      site_.stopping = true;
      acceptor_.close();
      // A second signal ends the process at once.
      signals_.clear();
    });
    sweep();
    while (!mail_.empty() || io_.run_one() > 0) {
      const Moment start = std::chrono::steady_clock::now();
      Moment now = start;
      while (now - start < longest_reading && io_.poll_one() > 0) now = std::chrono::steady_clock::now();
      // Under load, reading and sending get equal shares.
      deliver_until(now + std::max<Moment::duration>(now - start, shortest_sending));
    }
  }

 private:
  using Acceptor = asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type>;

  void accept() {
    accepting_ = true;
    acceptor_.async_accept(peer_, [this](ErrorCode error, Socket socket) {
      // After a failure, such as no file descriptor left, the next sweep tries again.
      accepting_ = false;
      if (error) return;
      socket.set_option(Tcp::no_delay(true), error);
      socket.non_blocking(true, error);
      std::make_shared<Connection>(site_, std::move(socket), address_of(peer_))->start();
      accept();
    });
  }

  void deliver_until(Moment end) {
    while (!mail_.empty()) {
      auto& [socket, text] = mail_.front();
      if (const auto found = site_.sockets.find(socket); found != site_.sockets.end())
        found->second->send(std::move(text));
      site_.outbox.note_delivered(1);
      mail_.pop_front();
      if (std::chrono::steady_clock::now() >= end) return;
    }
  }

  void sweep() {
    if (site_.stopping && site_.peers.empty()) return;
    if (!site_.stopping && !accepting_) accept();
    const auto now = std::chrono::steady_clock::now();
    for (Peer* peer : site_.peers) peer->enforce_deadline(now);
    site_.vitals.set(Metric::connections, site_.peers.size());
    site_.vitals.set(Metric::body_bytes, site_.body_bytes);
    timer_.expires_after(sweep_interval);
    timer_.async_wait([this](ErrorCode) { sweep(); });
  }

  Site& site_;
  asio::io_context io_{1};
  Acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
  Tcp::endpoint peer_;
  bool accepting_ = false;
  std::deque<Outgoing> mail_;
};

}  // namespace

Result<void> listen(const Service& service, const std::function<void(const Urls&)>& announce) {
  allow_many_files();
  const ListenOptions& options = service.options;
  Site site{service};
  Listener listener(site);
  try {
    announce(listener.open());
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == asio::error::address_in_use) {
      return refuse("port-taken",
                    fmt::format("Port {} is already in use; choose another with --port.", options.port));
    }
    return refuse("cannot-listen", fmt::format("Cannot listen on {} port {}: {}.", options.host, options.port,
                                               failure.code().message()));
  }
  listener.run();
  return {};
}

}  // namespace sapper::server
