#include "core/digest.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

namespace troupe {

std::string digest(std::string_view bytes, NameSpace space) {
    const boost::uuids::name_generator_sha1 hash(space == NameSpace::oid ? boost::uuids::ns::oid()
                                                                         : boost::uuids::uuid{});
    return to_string(hash(bytes.data(), bytes.size()));
}

}  // namespace troupe
