#include "server/http/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace sapper::server {
namespace {

constexpr int address_bits = 128;
constexpr int mapped_prefix_bytes = 12;
constexpr Address mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

std::optional<Address> parse_address(std::string_view text) {
  std::string bare(text);
  std::erase(bare, ' ');
  Address address = mapped_prefix;
  if (inet_pton(AF_INET, bare.c_str(), &address[mapped_prefix_bytes]) == 1) return address;
  if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

bool share_prefix(const Address& a, const Address& b, int bits) {
  const int bytes = bits / 8;
  if (!std::equal(a.begin(), a.begin() + bytes, b.begin())) return false;
  return bits % 8 == 0 || ((a[bytes] ^ b[bytes]) >> (8 - bits % 8)) == 0;
}

}  // namespace

std::string subscriber_of(const Address& address) {
  if (share_prefix(address, mapped_prefix, 8 * mapped_prefix_bytes)) {
    return {address.begin() + mapped_prefix_bytes, address.end()};
  }
  return {address.begin(), address.begin() + 8};
}

Result<Proxies> Proxies::parse(const std::vector<std::string>& networks) {
  Proxies proxies;
  for (const std::string& text : networks) {
    const std::size_t slash = text.find('/');
    const auto address = parse_address(text.substr(0, slash));
    const int width = text.contains(':') ? address_bits : 32;
    int bits = width;
    if (slash != std::string::npos) {
      const char* last = text.data() + text.size();
      const auto [end, error] = std::from_chars(text.data() + slash + 1, last, bits);
      if (error != std::errc{} || end != last) bits = -1;
    }
    if (!address || bits < 0 || bits > width) {
      return refuse("bad-proxy",
                    "The proxy \"" + text + "\" must be an address or a network, such as 10.0.0.0/8.");
    }
    proxies.networks_.push_back({*address, address_bits - width + bits});
  }
  return proxies;
}

bool Proxies::contains(const Address& address) const {
  return std::ranges::any_of(networks_, [&](const Network& network) {
    return share_prefix(address, network.address, network.prefix_bits);
  });
}

Address Proxies::client(Address peer, std::string_view forwarded_for) const {
  while (!forwarded_for.empty() && contains(peer)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const bool only_hop = comma == std::string_view::npos;
    const auto hop = parse_address(forwarded_for.substr(only_hop ? 0 : comma + 1));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, only_hop ? 0 : comma);
  }
  return peer;
}

}  // namespace sapper::server
