#include "server/http/connection.hpp"

#include <fmt/core.h>

#include <boost/asio/dispatch.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "server/http/request_text.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t max_header_bytes = 32 << 10;
constexpr std::size_t header_read_bytes = 1 << 10;
constexpr std::size_t body_read_bytes = 32 << 10;
/// All bodies together may take this many times the memory of the largest allowed, and at least 64 MiB.
constexpr std::size_t full_bodies_in_memory = 4;
constexpr std::size_t min_body_memory = 64 << 20;
constexpr int idle_seconds = 75;
constexpr int drain_seconds = 2;

Response timeout_response(const char* part, int seconds) {
  return error_response(408, {"too-slow",
                              fmt::format("A request's {} must arrive within {} s.", part, seconds),
                              {{"max", seconds}}});
}

/// A header that is repeated is one list.
std::string list_header(const http::fields& fields, const char* name) {
  std::string list;
  for (auto [field, end] = fields.equal_range(name); field != end; ++field) {
    list.append(list.empty() ? "" : ",").append(std::string_view(field->value()));
  }
  return list;
}

bool accepts_gzip(const http::fields& fields) {
  for (const auto& [coding, parameters] : http::ext_list(fields[http::field::accept_encoding])) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    return std::none_of(parameters.begin(), parameters.end(), [](const auto& parameter) {
      return parameter.first == "q" && parameter.second.find_first_not_of("0.") == std::string_view::npos;
    });
  }
  return false;
}

}  // namespace

Connection::Connection(Site& site, Socket socket, const Address& peer)
    : site_(site), socket_(std::move(socket)), peer_(peer), buffer_(max_header_bytes + body_read_bytes) {
  site_.connections.insert(this);
  ++site_.connections_by_subscriber[subscriber_of(peer_)];
}

Connection::~Connection() {
  account_body(0);
  site_.connections.erase(this);
  const auto count = site_.connections_by_subscriber.find(subscriber_of(peer_));
  if (--count->second == 0) site_.connections_by_subscriber.erase(count);
}

void Connection::start() {
  const ListenOptions& options = site_.options;
  if (std::ssize(site_.connections) > options.max_connections) {
    refuse_and_close(
        retry_response(503, {"too-many-connections", "The server has too many connections."}, 1));
  } else if (site_.connections_by_subscriber[subscriber_of(peer_)] > options.max_connections_per_address &&
             !site_.proxies.contains(peer_)) {
    refuse_and_close(
        retry_response(429, {"too-many-connections", "Your address has too many connections."}, 1));
  } else {
    await_request(options.header_seconds);
  }
}

void Connection::enforce_deadline(std::chrono::steady_clock::time_point now) {
  ErrorCode ignored;
  const bool unwanted = site_.stopping && stage_ == Stage::idle && socket_.available(ignored) == 0;
  if (!unwanted && now < deadline_) return;
  if (stage_ == Stage::handling) {
    refuse_and_close(retry_response(503, {"unavailable", "The server could not answer in time."}, 1));
  } else {
    socket_.cancel(ignored);
  }
}

void Connection::enter(Stage stage, int seconds) {
  stage_ = stage;
  deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
}

void Connection::await_request(int seconds) {
  if (buffer_.size() > 0) return begin_request();
  if (buffer_.capacity() > header_read_bytes) buffer_.shrink_to_fit();
  enter(Stage::idle, seconds);
  socket_.async_read_some(buffer_.prepare(header_read_bytes),
                          [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
                            self->buffer_.commit(bytes);
                            if (!error) self->begin_request();
                          });
}

void Connection::begin_request() {
  enter(Stage::header, site_.options.header_seconds);
  parser_.emplace();
  parser_->header_limit(max_header_bytes);
  parser_->body_limit(site_.options.max_body_bytes);
  read_more();
}

void Connection::read_more() {
  http::async_read_some(socket_, buffer_, *parser_,
                        [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
}

void Connection::on_read(ErrorCode error) {
  if (error) return refuse_unreadable(error);
  account_body(parser_->get().body().size());
  const std::size_t memory = std::max(min_body_memory, full_bodies_in_memory * site_.options.max_body_bytes);
  if (body_bytes_ > 0 && site_.body_bytes > memory) {
    return refuse_and_close(busy_response());
  }
  if (parser_->is_done()) return handle();
  if (stage_ == Stage::header && parser_->is_header_done()) invite_body();
  if (std::chrono::steady_clock::now() >= deadline_) return refuse_unreadable(asio::error::operation_aborted);
  read_more();
}

void Connection::refuse_unreadable(ErrorCode error) {
  const ListenOptions& options = site_.options;
  if (error == asio::error::operation_aborted) {
    refuse_and_close(stage_ == Stage::header ? timeout_response("header", options.header_seconds)
                                             : timeout_response("body", options.body_seconds));
  } else if (error == http::error::body_limit) {
    refuse_and_close(too_large_response(413, "body", options.max_body_bytes));
  } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    refuse_and_close(too_large_response(431, "header", max_header_bytes));
  } else {
    refuse_and_close(
        error_response(400, {"bad-request", "This is not valid HTTP: " + error.message() + "."}));
  }
}

void Connection::invite_body() {
  enter(Stage::body, site_.options.body_seconds);
  buffer_.reserve(body_read_bytes);
  if (!boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) return;
  // The socket does not block. Should this be lost, the client sends its body after a short wait anyway.
  ErrorCode ignored;
  socket_.write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
}

void Connection::handle() {
  auto& message = parser_->get();
  keep_alive_ = message.keep_alive();
  Request request{
      .method = message.method() == http::verb::head ? "GET" : std::string(message.method_string()),
      .body = std::move(message.body()),
      .subscriber = subscriber_of(site_.proxies.client(peer_, list_header(message, "X-Forwarded-For"))),
      .authorization = std::string(message[http::field::authorization]),
      .if_none_match = std::string(message[http::field::if_none_match]),
      .accepts_gzip = accepts_gzip(message)};
  if (!read_target(message.target(), request)) {
    return respond(error_response(400, {"bad-request", "The request's address is malformed."}));
  }
  enter(Stage::handling, site_.options.answer_seconds);
  // The reply gives its reference away, so that a connection always ends on the network thread.
  site_.handler(std::move(request), [self = shared_from_this()](Response response) mutable {
    const auto network = self->socket_.get_executor();
    asio::dispatch(network, [self = std::move(self), response = std::move(response)]() mutable {
      self->account_body(0);
      if (self->stage_ == Stage::handling) self->respond(std::move(response));
    });
  });
}

void Connection::refuse_and_close(Response response) {
  keep_alive_ = false;
  respond(std::move(response));
}

void Connection::respond(Response response) {
  // A handler that has overrun its time still holds the body.
  if (stage_ != Stage::handling) account_body(0);
  enter(Stage::writing, site_.options.body_seconds);
  keep_alive_ = keep_alive_ && !site_.stopping;
  answer_ = {};
  answer_.result(response.status);
  if (parser_ && parser_->is_header_done()) answer_.version(parser_->get().version());
  answer_.keep_alive(keep_alive_);
  answer_.set(http::field::date, http_date());
  answer_.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : response.headers) answer_.set(name, value);
  answer_body_ = std::move(response.body);
  if (answer_body_) {
    answer_.content_length(answer_body_->size());
    const bool head = parser_ && parser_->get().method() == http::verb::head;
    if (!head) answer_.body() = {answer_body_->data(), answer_body_->size()};
  }
  parser_.reset();
  http::async_write(socket_, answer_, [self = shared_from_this()](ErrorCode error, std::size_t) {
    self->answer_body_.reset();
    if (error) return;
    if (self->keep_alive_) return self->await_request(idle_seconds);
    self->socket_.shutdown(Socket::shutdown_send, error);
    self->enter(Stage::draining, drain_seconds);
    self->drain();
  });
}

/// Closing with input unread would reset the connection, and the client might never see the answer.
void Connection::drain() {
  buffer_.clear();
  socket_.async_read_some(buffer_.prepare(body_read_bytes),
                          [self = shared_from_this()](ErrorCode error, std::size_t) {
                            if (!error && std::chrono::steady_clock::now() < self->deadline_) self->drain();
                          });
}

void Connection::account_body(std::size_t bytes) {
  site_.body_bytes += bytes - std::exchange(body_bytes_, bytes);
}

}  // namespace sapper::server
