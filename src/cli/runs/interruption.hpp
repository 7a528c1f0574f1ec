#pragma once

namespace sapper::cli {

/// From now on Ctrl-C, or a request to end, only makes `interrupted` true, so that a long run can stop in
/// good order. A second one ends the program at once.
void defer_interruptions();
bool interrupted();

}  // namespace sapper::cli
