#include "server/http/web_socket.hpp"

#include <boost/beast/core/buffers_to_string.hpp>

namespace sapper::server {
namespace {

namespace websocket = boost::beast::websocket;

constexpr std::size_t max_message_bytes = 4096;
/// 50 a second. The burst is for the moves that a client has kept while it was cut off.
constexpr std::chrono::milliseconds message_cost{20};
constexpr int message_burst = 600;
constexpr std::size_t max_queued_bytes = 4 << 20;
/// Or the kernel would hold megabytes for each client that has stopped reading.
constexpr int send_buffer_bytes = 128 << 10;
/// Only huge boards and long results are worth compressing, which is done anew for each socket.
constexpr std::size_t min_deflated_bytes = 16 << 10;
constexpr std::chrono::seconds ping_after{10};
constexpr std::chrono::seconds silence_limit{40};
constexpr std::chrono::seconds closing_limit{1};

websocket::permessage_deflate deflation() {
  websocket::permessage_deflate options;
  options.server_enable = true;
  options.msg_size_threshold = min_deflated_bytes;
  // These keep small what each socket holds, and the time for which the network thread is busy.
  options.server_no_context_takeover = options.client_no_context_takeover = true;
  options.server_max_window_bits = 12;
  options.compLevel = 1;
  return options;
}

}  // namespace

WebSocket::WebSocket(Site& site, Socket socket, const Address& address,
                     std::shared_ptr<const SocketHandler> handler)
    : Peer(site, address), stream_(std::move(socket)), handler_(std::move(handler)), id_(++site.last_socket) {
  site_.sockets[id_] = this;
}

WebSocket::~WebSocket() {
  site_.sockets.erase(id_);
  handler_->closed(id_);
}

void WebSocket::accept(const http::request<http::string_body>& request) {
  ErrorCode ignored;
  stream_.next_layer().set_option(Socket::send_buffer_size(send_buffer_bytes), ignored);
  stream_.read_message_max(max_message_bytes);
  stream_.auto_fragment(false);
  stream_.set_option(deflation());
  stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) { admit_frame(); });
  stream_.async_accept(request, [self = shared_from_this()](ErrorCode error) {
    if (error) return;
    self->site_.vitals.count(Metric::requests, "101");
    self->accepted_ = true;
    self->read();
  });
}

void WebSocket::read() {
  stream_.async_read(buffer_, [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
    if (error == websocket::error::message_too_big) return self->drop("large");
    if (error || !self->admit_frame()) return self->end();
    if (!self->closing_since_) {
      self->handler_->received(self->id_, boost::beast::buffers_to_string(self->buffer_.data()));
    }
    self->buffer_.consume(bytes);
    self->read();
  });
}

bool WebSocket::admit_frame() {
  heard_ = std::chrono::steady_clock::now();
  pinged_ = false;
  refilled_at_ = std::max(refilled_at_, heard_) + message_cost;
  if (refilled_at_ > heard_ + message_burst * message_cost) drop("flood");
  return !ended_;
}

void WebSocket::send(std::shared_ptr<const std::string> text) {
  if (ended_ || closing_since_) return;
  if (queued_bytes_ > max_queued_bytes) return drop("slow");
  if (text) {
    queued_bytes_ += text->size();
  } else {
    closing_since_ = std::chrono::steady_clock::now();
  }
  queue_.push_back(std::move(text));
  if (queue_.size() == 1) write_next();
}

void WebSocket::write_next() {
  if (!queue_.front()) {
    const auto code = site_.stopping ? websocket::close_code::going_away : websocket::close_code::normal;
    return stream_.async_close(code, [self = shared_from_this()](ErrorCode) { self->end(); });
  }
  stream_.async_write(asio::buffer(*queue_.front()),
                      [self = shared_from_this()](ErrorCode error, std::size_t) {
                        if (error) return self->end();
                        self->queued_bytes_ -= self->queue_.front()->size();
                        self->queue_.pop_front();
                        if (!self->queue_.empty()) self->write_next();
                      });
}

void WebSocket::enforce_deadline(Moment now) {
  if (closing_since_) {
    if (now - *closing_since_ > closing_limit) end();
  } else if (site_.stopping) {
    accepted_ ? send(nullptr) : end();
  } else if (now - heard_ > silence_limit) {
    drop("silent");
  } else if (now - heard_ > ping_after && accepted_ && !ended_ && !pinged_ && !ping_in_flight_) {
    pinged_ = ping_in_flight_ = true;
    stream_.async_ping({}, [self = shared_from_this()](ErrorCode) { self->ping_in_flight_ = false; });
  }
}

void WebSocket::drop(const char* cause) {
  if (!ended_) site_.vitals.count(Metric::dropped_sockets, cause);
  end();
}

/// Every operation in flight now fails, and with the last of them this object goes.
void WebSocket::end() {
  ended_ = true;
  ErrorCode ignored;
  stream_.next_layer().close(ignored);
}

}  // namespace sapper::server
