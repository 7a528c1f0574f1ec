#include "cli/picture_file.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <utility>

#ifdef SAPPER_HAS_WEBP_AND_EXIF
#include <libexif/exif-data.h>
#include <webp/decode.h>
#include <webp/demux.h>
#endif

namespace sapper::cli {
namespace {

const std::uint8_t* bytes_of(std::string_view file) {
  return reinterpret_cast<const std::uint8_t*>(file.data());
}

std::unexpected<Error> refuse_undecoded(bool for_lack_of_memory) {
  if (for_lack_of_memory) return refuse("out-of-memory", "There is not enough memory for this picture.");
  return refuse("bad-picture", "This is not a whole PNG, JPEG or WebP picture. Save it as one of those.");
}

Result<Bitmap> decode_png_or_jpeg(std::string_view file) {
  const int length = static_cast<int>(file.size());
  Size size;
  int channels = 0;
  const bool known = stbi_info_from_memory(bytes_of(file), length, &size.width, &size.height, &channels) != 0;
  if (const auto fits = check_picture_size(size.width, size.height); !fits)
    return std::unexpected(fits.error());
  // stb gives no reason for some of the allocations that fail, but malloc does.
  errno = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      known ? stbi_load_from_memory(bytes_of(file), length, &size.width, &size.height, &channels,
                                    Image::channels)
            : nullptr,
      stbi_image_free);
  if (!pixels) return refuse_undecoded(errno == ENOMEM);
  Bitmap picture(size);
  std::copy_n(pixels.get(), picture.rgba.size(), picture.rgba.begin());
  return picture;
}

#ifdef SAPPER_HAS_WEBP_AND_EXIF

/// `exif` is a JPEG, or an EXIF block with its heading. EXIF numbers the eight ways to turn and mirror.
Bitmap upright(Bitmap picture, std::string_view exif) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(bytes_of(exif), exif.size()), exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return picture;
  const int way = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  if (way < 2 || way > 8) return picture;
  const bool transposed = way >= 5;
  const bool from_right = way == 2 || way == 3 || way == 7 || way == 8;
  const bool from_bottom = way == 3 || way == 4 || way == 6 || way == 7;
  const auto [width, height] = picture.size;
  Bitmap turned(transposed ? Size{height, width} : picture.size);
  std::uint8_t* next = turned.rgba.data();
  for_each_cell(turned.size.bounds(), [&](Cell at) {
    if (transposed) std::swap(at.col, at.row);
    next = std::copy_n(
        picture.at(from_right ? width - 1 - at.col : at.col, from_bottom ? height - 1 - at.row : at.row),
        Image::channels, next);
  });
  return turned;
}

/// Of an animation, the first frame.
Result<Bitmap> decode_webp(std::string_view file) {
  const WebPData data{bytes_of(file), file.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemux(&data), WebPDemuxDelete);
  WebPIterator frame{};
  if (!parts || WebPDemuxGetFrame(parts.get(), 1, &frame) == 0) return refuse_undecoded(false);
  if (const auto fits = check_picture_size(frame.width, frame.height); !fits)
    return std::unexpected(fits.error());
  Bitmap picture({frame.width, frame.height});
  errno = 0;
  if (WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, picture.rgba.data(), picture.rgba.size(),
                         Image::channels * frame.width) == nullptr) {
    return refuse_undecoded(errno == ENOMEM);
  }
  WebPChunkIterator exif{};
  if (WebPDemuxGetChunk(parts.get(), "EXIF", 1, &exif) == 0) return picture;
  // Writers differ in whether they keep the heading that the block has in a JPEG.
  const std::string heading("Exif\0\0", 6);
  const std::string block(exif.chunk.bytes, exif.chunk.bytes + exif.chunk.size);
  return upright(std::move(picture), block.starts_with(heading) ? block : heading + block);
}

#else

Bitmap upright(Bitmap picture, std::string_view /*exif*/) { return picture; }

Result<Bitmap> decode_webp(std::string_view /*file*/) {
  return refuse("bad-picture", "This build of Sapper cannot read WebP. Save the picture as PNG or JPEG.");
}

#endif

}  // namespace

bool is_webp(std::string_view bytes) {
  return bytes.starts_with("RIFF") && bytes.size() > 8 && bytes.substr(8).starts_with("WEBPVP8");
}

Result<Bitmap> decode_picture(std::string_view bytes) {
  if (is_webp(bytes)) return decode_webp(bytes);
  auto picture = decode_png_or_jpeg(bytes);
  if (!picture) return picture;
  return upright(*std::move(picture), bytes);
}

}  // namespace sapper::cli
