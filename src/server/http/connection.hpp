#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <chrono>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "server/http/listener.hpp"

// Beast compiles slowly: only this folder's sources include this header.

namespace sapper::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using ErrorCode = boost::system::error_code;

class Connection;

/// What the connections of one listener share. Only the network thread touches it.
struct Site {
  const ListenOptions& options;
  const Proxies& proxies;
  const Handler& handler;
  std::unordered_set<Connection*> connections;
  std::unordered_map<std::string, int> connections_by_subscriber;
  /// Of all the requests that are being received or handled.
  std::size_t body_bytes = 0;
  bool stopping = false;
};

/// One client's requests, each answered before the next is read.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Site& site, Socket socket, const Address& peer);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  void start();
  /// Interrupts a wait that has lasted too long, or that is for a new request while the site is stopping.
  void enforce_deadline(std::chrono::steady_clock::time_point now);

 private:
  enum class Stage { idle, header, body, handling, writing, draining };

  void enter(Stage stage, int seconds);
  void await_request(int seconds);
  void begin_request();
  void read_more();
  void on_read(ErrorCode error);
  void refuse_unreadable(ErrorCode error);
  void invite_body();
  void handle();
  void refuse_and_close(Response response);
  void respond(Response response);
  void drain();
  void account_body(std::size_t bytes);

  Site& site_;
  Socket socket_;
  Address peer_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::span_body<const char>> answer_;
  std::shared_ptr<const std::string> answer_body_;
  Stage stage_ = Stage::idle;
  std::chrono::steady_clock::time_point deadline_;
  std::size_t body_bytes_ = 0;
  bool keep_alive_ = true;
};

}  // namespace sapper::server
