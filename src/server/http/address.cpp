#include "server/http/address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <charconv>

namespace sapper::server {
namespace {

constexpr int address_bits = 128;
constexpr int mapped_prefix_bytes = 12;
constexpr Address mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

std::optional<Address> parse_address(std::string_view text) {
  const std::string bare(text);
  Address address = mapped_prefix;
  if (inet_pton(AF_INET, bare.c_str(), &address[mapped_prefix_bytes]) == 1) return address;
  if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

/// Some proxies add the client's port, and put an IPv6 address in brackets.
std::optional<Address> parse_hop(std::string_view text) {
  std::string hop(text);
  std::erase_if(hop, [](char letter) { return letter == ' ' || letter == '\t'; });
  const std::string_view host = without_port(hop);
  return parse_address(host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host);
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

std::string to_string(const Address& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (share_prefix(address, mapped_prefix, 8 * mapped_prefix_bytes)) {
    return inet_ntop(AF_INET, &address[mapped_prefix_bytes], text.data(), text.size());
  }
  return inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

bool is_private(const Address& address) {
  static const Networks networks =
      *Networks::parse({"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1", "fc00::/7"});
  return networks.contains(address);
}

std::string_view without_port(std::string_view host) {
  const std::size_t colon = host.find(':', host.starts_with('[') ? host.find(']') : 0);
  const bool has_port = colon != std::string_view::npos && colon == host.rfind(':');
  return has_port ? host.substr(0, colon) : host;
}

std::vector<std::string> network_addresses() {
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return {};
  std::vector<std::string> addresses;
  for (const ifaddrs* at = interfaces; at != nullptr; at = at->ifa_next) {
    const bool usable = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || at->ifa_addr == nullptr || at->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(at->ifa_addr)->sin_addr;
    addresses.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  freeifaddrs(interfaces);
  // Containers' bridges are mostly in 172.16.0.0/12, and homes and schools seldom are.
  std::ranges::stable_partition(addresses, [](const std::string& text) { return !text.starts_with("172."); });
  return addresses;
}

Result<Networks> Networks::parse(const std::vector<std::string>& networks) {
  Networks parsed;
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
      return refuse("bad-proxy", "\"" + text + "\" must be an address or a network, such as 10.0.0.0/8.");
    }
    parsed.networks_.push_back({*address, address_bits - width + bits});
  }
  return parsed;
}

bool Networks::contains(const Address& address) const {
  return std::ranges::any_of(networks_, [&](const Network& network) {
    return share_prefix(address, network.address, network.prefix_bits);
  });
}

Address Networks::client(Address peer, std::string_view forwarded_for) const {
  while (!forwarded_for.empty() && contains(peer)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const bool only_hop = comma == std::string_view::npos;
    const auto hop = parse_hop(forwarded_for.substr(only_hop ? 0 : comma + 1));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, only_hop ? 0 : comma);
  }
  return peer;
}

}  // namespace sapper::server
