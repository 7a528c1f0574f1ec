#include "python/calls.hpp"

#include "api/game_calls.hpp"
#include "api/picture_calls.hpp"
#include "api/play_calls.hpp"
#include "api/study_calls.hpp"

namespace sapper::python {

void all_calls(api::Dispatch& call) {
  api::play_calls(call);
  api::game_calls(call);
  api::study_calls(call);
  api::picture_calls(call);
}

}  // namespace sapper::python
