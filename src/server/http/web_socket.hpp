#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "server/http/site.hpp"

namespace sapper::server {

/// A connection after its upgrade. A client that sends too much, takes too little or falls silent is dropped.
class WebSocket final : public Peer, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Site& site, Socket socket, const Address& address, std::shared_ptr<const SocketHandler> handler);
  ~WebSocket() override;

  void accept(const http::request<http::string_body>& request);
  /// Null closes the socket, once all before it has been sent.
  void send(std::shared_ptr<const std::string> text);
  void enforce_deadline(Moment now) override;

 private:
  void read();
  void write_next();
  /// Counts a frame from the client against its rate.
  bool admit_frame();
  void drop(const char* cause);
  void end();

  boost::beast::websocket::stream<Socket> stream_;
  std::shared_ptr<const SocketHandler> handler_;
  SocketId id_;
  boost::beast::flat_buffer buffer_;
  /// The first is being written.
  std::deque<std::shared_ptr<const std::string>> queue_;
  std::size_t queued_bytes_ = 0;
  Moment heard_ = std::chrono::steady_clock::now();
  /// When the client's allowance of messages will be whole again.
  Moment refilled_at_;
  std::optional<Moment> closing_since_;
  bool accepted_ = false;
  bool pinged_ = false;
  bool ping_in_flight_ = false;
  bool ended_ = false;
};

}  // namespace sapper::server
