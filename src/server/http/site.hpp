#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <chrono>
#include <unordered_map>
#include <unordered_set>

#include "server/http/listener.hpp"

// Beast compiles slowly: only this folder's sources include this header.

namespace sapper::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using ErrorCode = boost::system::error_code;
using Moment = std::chrono::steady_clock::time_point;

class Connection;
class Peer;
class WebSocket;

/// What the connections of one listener share. Only the network thread touches it.
struct Site : Service {
  std::unordered_set<Peer*> peers;
  std::unordered_map<std::string, int> peers_by_subscriber;
  std::unordered_map<SocketId, WebSocket*> sockets;
  SocketId last_socket = 0;
  /// Those whose body is still arriving.
  std::unordered_set<Connection*> uploads;
  /// Of all the requests that are being received or handled.
  std::size_t body_bytes = 0;
  std::unordered_map<std::string, std::size_t> body_bytes_by_subscriber;
  bool told_of_unnamed_proxy = false;
  bool stopping = false;
};

/// An open connection of either kind, which counts against the site's limits for as long as it lives.
class Peer {
 public:
  Peer(Site& site, const Address& address) : site_(site), address_(address) {
    site_.peers.insert(this);
    ++site_.peers_by_subscriber[subscriber_of(address_)];
  }
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  virtual ~Peer() {
    site_.peers.erase(this);
    const auto count = site_.peers_by_subscriber.find(subscriber_of(address_));
    if (--count->second == 0) site_.peers_by_subscriber.erase(count);
  }

  /// Interrupts a wait that has lasted too long, or that a stopping site has no use for.
  virtual void enforce_deadline(Moment now) = 0;

 protected:
  Site& site_;
  Address address_;
};

}  // namespace sapper::server
