#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <optional>

#include "server/http/site.hpp"

namespace sapper::server {

/// One client's requests, each answered before the next is read.
class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Site& site, Socket socket, const Address& address);
  ~Connection() override;

  void start();
  void enforce_deadline(Moment now) override;

 private:
  enum class Stage { idle, header, body, handling, writing, draining };

  void enter(Stage stage, int seconds);
  void await_request(int seconds);
  void begin_request();
  void read_more();
  void on_read(ErrorCode error);
  void identify_client();
  void refuse_unreadable(ErrorCode error);
  void invite_body();
  void handle();
  void refuse_and_close(Response response);
  void respond(Response response);
  void drain();
  void account_body(std::size_t bytes);
  void shed_uploads();
  void drop_upload();

  Socket socket_;
  /// Who sent the current request, which behind a proxy is not the peer.
  Address client_{};
  std::string subscriber_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::span_body<const char>> answer_;
  std::shared_ptr<const std::string> answer_body_;
  Stage stage_ = Stage::idle;
  Moment entered_;
  Moment deadline_;
  std::size_t body_bytes_ = 0;
  bool keep_alive_ = true;
  bool dropped_ = false;
};

}  // namespace sapper::server
