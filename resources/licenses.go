package resources

import _ "embed"

// Licenses is a Markdown table of each thing embedded, what it was made from, and its licence.
//
//go:embed LICENSES.md
var Licenses string

// DictionaryLicense is the notice that must go with every copy of the dictionary.
//
//go:embed dictionary/LICENSE
var DictionaryLicense string

// PinpointLicense credits the sources of the Pinpoint tables, and must go with every copy of them.
//
//go:embed pinpoint/pinpoint-LICENSE
var PinpointLicense string

// CrossclimbLicense credits the sources of the Crossclimb tables, and must go with every copy of them.
//
//go:embed crossclimb/crossclimb-LICENSE
var CrossclimbLicense string
