#pragma once

#include "json/scan_json.hpp"

namespace sapper::api {

struct ScanRequest {
  int width = 0;
  int height = 0;
  /// Row by row, four bytes a pixel.
  Bytes rgba;
};
SAPPER_SHAPE(ScanRequest, width, height, rgba)

inline Result<Scan> scan_call(const ScanRequest& request) {
  const std::string& bytes = request.rgba.text;
  return scan_picture(
      {{request.width, request.height}, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}});
}

struct PictureSize {
  int width = 0;
  int height = 0;
};
SAPPER_SHAPE(PictureSize, width, height)

/// Refuses a picture that is too large before anyone decodes it.
inline Result<void> picture_fits_call(const PictureSize& size) {
  return check_picture_size(size.width, size.height);
}

/// A table of its own, so that the page need not load it until a picture arrives.
template <class Visitor>
void picture_calls(Visitor& call) {
  call("picture_fits", picture_fits_call);
  call("scan", scan_call);
}

}  // namespace sapper::api
