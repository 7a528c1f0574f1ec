#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sapper/board/error.hpp"

namespace sapper::server {

/// An IPv6 address; IPv4 ones are mapped into ::ffff:0:0/96.
using Address = std::array<unsigned char, 16>;

/// What limits are counted by: an IPv4 address, or the /64 of an IPv6 one, since one household has all of it.
std::string subscriber_of(const Address& address);

std::string to_string(const Address& address);
/// Of this machine, or of a network that the internet does not reach.
bool is_private(const Address& address);
/// "example.org:80" gives "example.org", and "[::1]:80" gives "[::1]". Any other text stays as it is.
std::string_view without_port(std::string_view host);

/// This machine's IPv4 addresses that others on its networks can reach, the likeliest first.
std::vector<std::string> network_addresses();

class Networks {
 public:
  /// Each is an address or a network, such as "10.0.0.0/8".
  static Result<Networks> parse(const std::vector<std::string>& networks);

  bool contains(const Address& address) const;
  /// With these as the proxies whose X-Forwarded-For is believed: the nearest hop that is not one. Hops
  /// before it are the client's own claims.
  Address client(Address peer, std::string_view forwarded_for) const;

 private:
  struct Network {
    Address address;
    int prefix_bits;
  };

  std::vector<Network> networks_;
};

}  // namespace sapper::server
