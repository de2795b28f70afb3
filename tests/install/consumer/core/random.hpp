#pragma once

// The project's own header, whose name is also that of one of troupe's.

constexpr int kOwnDie = 6;
