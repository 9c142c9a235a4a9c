// A chain as an OpenVINO op: the only C++ that is tied to a release of OpenVINO. It knows no instruction set.
// Its attributes are addresses, so the op is never taught to the graph reader.
#include <openvino/core/extension.hpp>
#include <openvino/core/op_extension.hpp>
#include <openvino/op/op.hpp>

#include "chain.hpp"

namespace pagecast {

class ChainOp : public ov::op::Op {
public:
    OPENVINO_OP("PagecastChain");

    ChainOp() = default;
    ChainOp(const ov::OutputVector& inputs, int64_t chain, int64_t run) : Op(inputs), chain_(chain), run_(run) {
        constructor_validate_and_infer_types();
    }

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("chain", chain_);
        visitor.on_attribute("run", run_);
        return true;
    }

    void validate_and_infer_types() override {
        for (int i = 0; i < chain().output_count; ++i) {
            const Slot& slot = chain().slots[chain().input_count + i];
            set_output_type(i, ov::element::f32, {get_input_partial_shape(slot.rows_like)[0], slot.width});
        }
    }

    std::shared_ptr<ov::Node> clone_with_new_inputs(const ov::OutputVector& inputs) const override {
        return std::make_shared<ChainOp>(inputs, chain_, run_);
    }

    bool has_evaluate() const override { return true; }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        std::vector<Port> ports;
        for (const ov::Tensor& tensor : inputs) ports.push_back({const_cast<float*>(tensor.data<float>()), tensor.get_size()});
        for (ov::Tensor& tensor : outputs) ports.push_back({tensor.data<float>(), tensor.get_size()});
        const Status status = reinterpret_cast<RunChain>(run_)(&chain(), ports.data());
        if (status == Status::out_of_memory) throw std::bad_alloc();
        if (status == Status::mismatched) throw std::runtime_error("A native op was given tensors that do not fit each other");
        return true;
    }

private:
    const Chain& chain() const { return *reinterpret_cast<const Chain*>(chain_); }

    int64_t chain_ = 0, run_ = 0;
};

}  // namespace pagecast

OPENVINO_CREATE_EXTENSIONS(std::vector<ov::Extension::Ptr>{std::make_shared<ov::OpExtension<pagecast::ChainOp>>()});
