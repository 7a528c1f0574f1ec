#pragma once

#include <string>
#include <vector>

// The text must fit a QR code: some 2,000 bytes do.

namespace sapper::server {

std::string qr_svg(const std::string& text);
/// Lines of half blocks, which stand for the light squares: they are to be shown white on black.
std::vector<std::string> qr_lines(const std::string& text);

}  // namespace sapper::server
