// Compiled just below the solution. signature.rs writes the cases of the two switches.

@_cdecl("fewest_integers")
public func fewestIntegers(_ wanted: CInt) -> CInt {
    switch wanted {
    // INTEGERS
    }
}

func fewestReport<Value>(_ value: Value) {
    switch value {
    case is Void: fewest_returned("nothing", "")
    case _ where Value.self is any Numeric.Type: fewest_returned("number", "\(value)")
    default: fewest_returned("value", String(reflecting: value))
    }
}

if let request = fewest_numbers() {
    let side = Int(request[0])
    let number = { (at: Int) in Int(request[1 + at]) }
    var board = (0..<side).map { row in (0..<side).map { number(row * side + $0) } }
    let integers = (0..<Int(fewest_count())).map { number(side * side + $0) }
    var (first, second) = (integers.first ?? 0, integers.last ?? 0)
    switch integers.count {
    // CALLS
    default: break
    }
}
